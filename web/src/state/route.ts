// The address says what this tab shows: `#@ID/score`, `#@ID:2/review/shot=52`.
// ID names a record on this device, and the number a game of a series. Without them, the tab keeps those that it has.

import { computed, signal } from "@preact/signals";
import { BOTH } from "../referee/types";

export interface Place {
  id: string;
  /** Which game of a series, from 0; or `BOTH`. */
  game: number;
  /** The view, and whatever follows its name. */
  address: string;
}

export const numberOf = (game: number): string => (game === BOTH ? "1+2" : String(game + 1));

export function gameNumbered(number: string): number {
  if (number === numberOf(BOTH)) return BOTH;
  return /^[1-9]\d{0,5}$/.test(number) ? Number(number) - 1 : 0;
}

function inBar(present: Pick<Place, "id" | "game">): Place {
  const [, id, number = "", address = ""] = /^#?(?:@([\w-]+)(?::([\d+]+))?\/?)?(.*)$/s.exec(location.hash) ?? [];
  return id ? { id, game: gameNumbered(number), address } : { ...present, address };
}

const place = signal(inBar({ id: "", game: 0 }));

export const openId = computed(() => place.value.id);
export const gameIndex = computed(() => place.value.game);
export const address = computed(() => place.value.address);
export const view = computed(() => address.value.split("/")[0] ?? "");

/** Whatever follows the view's name. */
export const step = computed(() => address.value.slice(view.value.length + 1));

/** A link brings its own record, which has no place on this device yet. */
export const isLink = (shown: string): boolean => /^\d+:/.test(shown);

function fragment({ id, game, address }: Place): string {
  return isLink(address) ? `#${address}` : `#@${id}${game === 0 ? "" : `:${numberOf(game)}`}/${address}`;
}

/** A link's `href` to another view of the open game. */
export function href(to: string): string {
  return fragment({ id: openId.value, game: gameIndex.value, address: to });
}

/** Shows another place. Back returns to this one, unless it is replaced. */
export function move(change: Partial<Place>, isReplaced = false): void {
  const next = { ...place.peek(), ...change };
  const to = fragment(next);
  try {
    if (to !== location.hash) history[isReplaced ? "replaceState" : "pushState"](null, "", to);
  } catch {
    // Safari allows only so many changes a minute, and a slider makes more.
    if (next.id !== openId.peek()) location.replace(to);
  }
  place.value = next;
}

/** Opens a view; Back returns to this one. */
export const go = (to: string): void => move({ address: to });

/** Changes the address and adds no step for Back. */
export const stay = (to: string): void => move({ address: to }, true);

addEventListener("hashchange", () => move(inBar(place.peek()), true));
