// What a tap or a stroke does to the ships drawn so far. Whether the result is legal is the referee's business.

import { includes } from "../referee/cells";
import type { Cell, Rules, Ship } from "../referee/types";

const adjoins = (ship: Ship, [column, row]: Cell): boolean =>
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

function joined(ships: Ship[], cells: Cell[], joins: (ship: Ship) => boolean): Ship[] {
  return [...ships.filter((ship) => !joins(ship)), [...ships.filter(joins).flat(), ...cells]];
}

/** Decks that share a side, as ships. */
export function islands(decks: Cell[]): Ship[] {
  return decks.reduce<Ship[]>((ships, deck) => joined(ships, [deck], (ship) => adjoins(ship, deck)), []);
}

/** Rubs cells out; a ship that loses its middle falls in two. */
function erased(ships: Ship[], cells: Cell[]): Ship[] {
  return ships.flatMap((ship) => {
    const left = ship.filter((deck) => !includes(cells, deck));
    return left.length === ship.length ? [ship] : islands(left);
  });
}

/**
 * A stroke is a ship of its own, or more of the ship that it starts on. A tap rubs out a deck, or adds one to the
 * ships beside it. Where ships may lie side by side, it only lengthens the one that has the deck `latest`.
 */
export function drawn(ships: Ship[], cells: Cell[], rules: Rules, latest: Cell | null): Ship[] {
  const [cell, ...rest] = cells;
  if (!cell) return ships;
  const isDeck = (own: Cell): boolean => includes(ships.flat(), own);
  if (rest.length > 0) {
    const goesOn = isDeck(cell) && !rest.some(isDeck);
    return goesOn ? joined(ships, rest, (ship) => includes(ship, cell)) : [...erased(ships, cells), cells];
  }
  if (isDeck(cell)) return erased(ships, cells);
  const isUnderWay = (ship: Ship): boolean =>
    latest !== null &&
    includes(ship, latest) &&
    ship.length < Math.max(...rules.ships) &&
    (rules.bends || isInLine([...ship, cell]));
  return joined(ships, cells, (ship) => adjoins(ship, cell) && (rules.touching !== "allowed" || isUnderWay(ship)));
}
