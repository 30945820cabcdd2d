// The records on this device. Whatever is opened gets a place of its own, so that no work is overwritten.

import { batch, computed, effect } from "@preact/signals";
import { say, settings } from "../device/settings";
import { hasFields, Store } from "../device/storage";
import type { OtherSeal } from "../referee/types";
import { complain } from "./notice";
import { gameIndex, isLink, move, openId, view } from "./route";

export { openId };

export interface Kept {
  text: string;
  /** How it was read, for the list. */
  title: string;
  changed: number;
  /** Which game of a series was shown last. */
  game: number;
  created?: number;
  kind?: "tournament";
  /** How it stands, likewise. */
  outcome?: string;
  /** The tournament that it was opened from, and its place there. */
  parent?: { id: string; round: number; players: [string, string] };
  /** It came by a link that contradicts this seal. */
  otherSeal?: OtherSeal;
}

export const shelf = new Store("game", (value): value is Kept =>
  hasFields(value, { text: "string", title: "string", changed: "number", game: "number" }),
);

export function freshId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}

export const openKept = computed(() => shelf.get(openId.value));

/** The open record: the one state that every view shows and edits. */
export const text = computed(() => openKept.value?.text ?? "");

export function amend(change: Partial<Kept>, id = openId.peek()): void {
  const kept = shelf.get(id);
  const isNews = Object.entries(change).some(([field, value]) => kept?.[field as keyof Kept] !== value);
  if (kept && isNews) shelf.set(id, { ...kept, ...change });
}

/** Says how the open record is to be listed. */
export const describe = (listing: Pick<Kept, "title" | "outcome">): void => amend(listing);

export function showGame(game: number): void {
  move({ game }, true);
  amend({ game });
}

const kindOf = (shown: string): Kept["kind"] => (shown.startsWith("tournament") ? "tournament" : undefined);

export function write(written: string, id = openId.peek()): void {
  const changed = Date.now();
  const kept = shelf.get(id) ?? { title: "", game: gameIndex.peek(), changed, kind: kindOf(view.peek()) };
  if (settings.get("open") !== id) settings.set("open", id);
  shelf.set(id, written === "" ? undefined : { created: kept.changed, ...kept, text: written, changed });
}

const homeOf = (id: string): string => shelf.get(id)?.kind ?? "";

export function reopen(id: string, address = homeOf(id)): void {
  settings.set("open", id);
  move({ id, game: shelf.get(id)?.game ?? 0, address });
}

interface Opening extends Pick<Kept, "kind" | "parent" | "otherSeal"> {
  address?: string;
  game?: number;
  /** A record that is wholly in this one, and gives way to it. */
  outgrown?: string;
  /** Back is not to return to the present address. */
  isReplacing?: boolean;
}

/** Opens a text beside the records that are already here, and gives its id. */
export function openText(opened: string, opening: Opening = {}): string {
  const { address = "", game = 0, outgrown, isReplacing, kind = kindOf(address), ...more } = opening;
  const plain = opened.replace(/\r\n?/g, "\n");
  const isSame = (kept: Kept): boolean =>
    kept.text === plain && JSON.stringify(kept.parent) === JSON.stringify(more.parent);
  const same = [...shelf.all.peek()].find(([, kept]) => isSame(kept))?.[0];
  const id = same ?? outgrown ?? freshId();
  batch(() => {
    if (!same) write(plain, id);
    amend({ game, kind, ...more }, id);
    settings.set("open", id);
    move({ id, game, address }, isReplacing);
  });
  return id;
}

/** Opens more of the same quarrel: if the open game is a tournament's, so is this one. */
export function openBeside(opened: string, opening: Opening = {}): string {
  return openText(opened, { parent: openKept.peek()?.parent, ...opening });
}

/** An address that names no record goes on with the one that was open last. */
function settleFirstAddress(): void {
  const [named, last] = [openId.peek(), settings.get("open") ?? ""];
  if (shelf.get(named)) return;
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (named && visit?.type === "navigate") {
    complain(
      say(
        "Этой партии нет на этом устройстве. Чтобы передать партию, нужна ссылка из раздела «Отправить».",
        "This game is not on this device. To pass a game on, use the link under “Send”.",
      ),
    );
  }
  const kept = named ? undefined : shelf.get(last);
  const address = view.peek() === "" && kept?.kind ? { address: kept.kind } : {};
  move({ id: kept ? last : freshId(), game: kept?.game ?? 0, ...address }, true);
}

settleFirstAddress();

// What a later version stored is not written over, even if Back leads to it.
openId.subscribe((id) => shelf.unreadable.has(id) && queueMicrotask(() => move({ id: freshId() }, true)));

// A game's views never show a tournament's text, or write in it.
effect(() => {
  const isElsewhere = ["tournament", "send", "games"].includes(view.value) || isLink(view.value);
  if (openKept.value?.kind && !isElsewhere) move({ id: freshId(), game: 0 }, true);
});
