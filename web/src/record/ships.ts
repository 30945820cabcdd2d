// What a tap or a stroke does to the ships drawn so far. Whether the result is legal is the referee's business.

import type { Cell, Ship } from "../referee/types";

export const isSame = (one: Cell, other: Cell): boolean => one[0] === other[0] && one[1] === other[1];

export const includes = (cells: readonly Cell[], cell: Cell): boolean => cells.some((own) => isSame(own, cell));

export const without = (cells: readonly Cell[], gone: readonly Cell[]): Cell[] =>
  cells.filter((cell) => !includes(gone, cell));

export const adjoins = (ship: Ship, [column, row]: Cell): boolean =>
  ship.some((deck) => Math.abs(deck[0] - column) + Math.abs(deck[1] - row) === 1);

const isInLine = (cells: readonly Cell[]): boolean =>
  [0, 1].some((axis) => cells.every((cell) => cell[axis] === cells[0]?.[axis]));

/** The straight run from one cell towards another. */
export function stroke(from: Cell, to: Cell): Cell[] {
  const [across, down] = [to[0] - from[0], to[1] - from[1]];
  const [right, below] = Math.abs(across) >= Math.abs(down) ? [Math.sign(across), 0] : [0, Math.sign(down)];
  const length = Math.max(Math.abs(across), Math.abs(down)) + 1;
  return Array.from({ length }, (_, at) => [from[0] + right * at, from[1] + below * at]);
}

/** A ship's two ends, if it is one unbroken straight run. */
export function ends(ship: Ship): [Cell, Cell] | null {
  const sorted = ship.toSorted((one, other) => one[0] - other[0] || one[1] - other[1]);
  const [first, last] = [sorted[0], sorted.at(-1)];
  return first && last && isInLine(ship) && stroke(first, last).length === ship.length ? [first, last] : null;
}

function joined(ships: Ship[], cell: Cell, joins = (ship: Ship): boolean => adjoins(ship, cell)): Ship[] {
  return [...ships.filter((ship) => !joins(ship)), [...ships.filter(joins).flat(), cell]];
}

/** Rubs cells out; a ship that loses its middle falls in two. */
function erased(ships: Ship[], cells: Cell[]): Ship[] {
  return ships.flatMap((ship) => {
    const left = without(ship, cells);
    return left.length === ship.length ? [ship] : left.reduce<Ship[]>((pieces, cell) => joined(pieces, cell), []);
  });
}

/**
 * A stroke is a ship of its own. A tap rubs out a deck, or adds one to the ships beside it.
 * Where ships may lie side by side, it only lengthens the ship that was drawn last.
 */
export function drawn(ships: Ship[], cells: Cell[], mayTouch: boolean): Ship[] {
  const [cell] = cells;
  if (!cell || cells.length > 1) return [...erased(ships, cells), cells];
  if (includes(ships.flat(), cell)) return erased(ships, cells);
  const lengthens = (ship: Ship): boolean => ship === ships.at(-1) && adjoins(ship, cell) && isInLine([...ship, cell]);
  return joined(ships, cell, mayTouch ? lengthens : undefined);
}
