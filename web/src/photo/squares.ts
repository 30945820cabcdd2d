// What is drawn in one square of one grid: in the record, in a reading, and as edits.

import { islands } from "../parts/strokes";
import { includes, isSame, upTo } from "../referee/cells";
import type { Cell, Edit, Game, Grid, Mark, Marks, Rules, Seat } from "../referee/types";
import type { Reading } from "./picture";

export const GRIDS: readonly [Grid, Grid] = ["fleet", "shots"];

export interface Field {
  seat: Seat;
  grid: Grid;
}

export interface Content {
  isDeck: boolean;
  mark: Mark | null;
}

export const cellsOf = ({ columns, rows }: Rules["board"]): Cell[] =>
  upTo(rows).flatMap((row) => upTo(columns).map((column): Cell => [column, row]));

export function marksOf({ sides }: Game, { seat, grid }: Field): Marks {
  return sides[seat][grid === "fleet" ? "fleetMarks" : "shotMarks"];
}

export function decksOf({ sides }: Game, { seat, grid }: Field): Cell[] {
  return grid === "fleet" ? (sides[seat].fleet?.flat() ?? []) : [];
}

export function entered(game: Game, field: Field, cell: Cell): Content {
  const marks = marksOf(game, field).filter(([at]) => isSame(at, cell));
  const [, mark = null] = marks.find(([, own]) => own === "doubt") ?? marks[0] ?? [];
  return { isDeck: includes(decksOf(game, field), cell), mark };
}

/** The best reading, sure or not. */
export function seen({ cells }: Reading, [column, row]: Cell): Content {
  const sign = cells[row - 1]?.[column - 1] ?? ".";
  return { isDeck: "#X".includes(sign), mark: sign === "o" ? "miss" : "xX".includes(sign) ? "hit" : null };
}

/** The edits that put these contents into their squares. */
export function entering(game: Game, field: Field, squares: [Cell, Content][]): Edit[] {
  const marks = squares.map(([cell, { mark }]): Edit => ({ mark: [field.seat, field.grid, cell, mark] }));
  const old = decksOf(game, field);
  const changed = squares.filter(([cell, { isDeck }]) => isDeck !== includes(old, cell)).map(([cell]) => cell);
  if (field.grid === "shots" || changed.length === 0) return marks;
  const decks = [...old.filter((cell) => !includes(changed, cell)), ...changed.filter((cell) => !includes(old, cell))];
  return [{ fleet: [field.seat, islands(decks)] }, ...marks];
}
