// Seats and cells.

import type { Cell, Seat } from "./types";

export const SEATS: readonly [Seat, Seat] = [0, 1];

export const other = (seat: Seat): Seat => (seat === 0 ? 1 : 0);

export const upTo = (count: number): number[] => Array.from({ length: count }, (_, at) => at + 1);

export function cellName([column, row]: Cell, letters: string): string {
  return `${letters[column - 1] ?? "?"}${row}`;
}

export const isSame = (one: Cell, other: Cell): boolean => one[0] === other[0] && one[1] === other[1];

export const includes = (cells: readonly Cell[], cell: Cell): boolean => cells.some((own) => isSame(own, cell));
