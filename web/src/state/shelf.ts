// The records on this device. Whatever is opened gets a place of its own, so nothing is ever overwritten.

import { batch, computed, signal } from "@preact/signals";
import { settings } from "../device/settings";
import { hasFields, Store } from "../device/storage";

export interface Kept {
  text: string;
  /** How it was read, for the list. */
  title: string;
  changed: number;
  /** Which game of a series is shown, from 0. */
  game: number;
}

export const shelf = new Store("game", (value): value is Kept =>
  hasFields(value, { text: "string", title: "string", changed: "number", game: "number" }),
);

function freshId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}

const lastOpen = settings.get("open") ?? "";
export const openId = signal(shelf.get(lastOpen) ? lastOpen : freshId());

/** The open record: the one state that every view shows and edits. */
export const text = computed(() => shelf.get(openId.value)?.text ?? "");

export const gameIndex = computed(() => shelf.get(openId.value)?.game ?? 0);

function amend(change: Partial<Kept>): void {
  const kept = shelf.get(openId.peek());
  if (kept) shelf.set(openId.peek(), { ...kept, ...change });
}

export function showGame(game: number): void {
  amend({ game });
}

export function write(written: string): void {
  const [id, title] = [openId.peek(), shelf.get(openId.peek())?.title ?? ""];
  settings.set("open", id);
  shelf.set(id, written === "" ? undefined : { text: written, title, changed: Date.now(), game: gameIndex.peek() });
}

export function entitle(title: string): void {
  if (shelf.get(openId.peek())?.title !== title) amend({ title });
}

export function reopen(id: string): void {
  batch(() => {
    openId.value = id;

    settings.set("open", id);
  });
}

/** Opens a text beside the records that are already here. */
export function openText(opened: string, game = 0): void {
  const plain = opened.replace(/\r\n?/g, "\n");
  const same = [...shelf.all.peek()].find(([, kept]) => kept.text === plain);
  batch(() => {
    reopen(same?.[0] ?? freshId());
    if (!same) write(plain);
    showGame(game);
  });
}
