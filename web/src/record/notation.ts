// Cells, ships and grids, as a record writes them.

import type { Cell, Marks, Rules, Seat, Ship } from "../referee/types";
import { adjoins, ends, includes, isSame } from "./ships";

export const SEATS: readonly [Seat, Seat] = [0, 1];

export const other = (seat: Seat): Seat => (seat === 0 ? 1 : 0);

export const upTo = (count: number): number[] => Array.from({ length: count }, (_, at) => at + 1);

export function cellName([column, row]: Cell, letters: string): string {
  return `${letters[column - 1] ?? "?"}${row}`;
}

export function shipList(ships: Ship[], letters: string): string {
  const name = (cell: Cell): string => cellName(cell, letters);
  const written = ships.map((ship) => {
    // Loose cells that share a side would be read as one ship.
    const isLoose = ship.length === 1 && !ships.some((near) => ship.some((deck) => adjoins(near, deck)));
    const run = !isLoose && ends(ship);
    return run ? run.map(name).join("–") : ship.map(name).join("+");
  });
  return written.join(", ");
}

/** The rows of a labelled grid, each after a line break. */
export function grid(board: Rules["board"], letters: string, marks: Marks, decks: Cell[] = []): string {
  const sign = (cell: Cell): string => {
    const mark = marks.find(([marked]) => isSame(marked, cell))?.[1];
    return mark === "hit" ? "×" : includes(decks, cell) ? "■" : mark === "miss" ? "•" : "_";
  };
  const line = (label: string, signs: string[]): string =>
    `\n${label.padStart(String(board.rows).length)} ${signs.join(" ")}`;
  const rows = upTo(board.rows).map((row) =>
    line(
      String(row),
      upTo(board.columns).map((column) => sign([column, row])),
    ),
  );
  return line("", [...letters]) + rows.join("");
}
