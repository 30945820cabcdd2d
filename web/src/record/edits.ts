// What the touch views write into a game's text.

import { language } from "../device/settings";
import type { Answer, Cell, Game, Marks, Seat, Ship } from "../referee/types";
import { Entries, type Key } from "./entries";
import { cellName, grid, other, shipList } from "./notation";

export function entriesOf(game: Pick<Game, "text">): Entries {
  return new Entries(game.text, language.peek());
}

/** Whether the game is written entry by entry, so that a tap can change one thing and nothing else. */
export function isTidy(game: Game): boolean {
  const { all } = entriesOf(game);
  const calls = all.filter(({ kind }) => kind === "call");
  return (
    calls.length === game.calls &&
    game.sides.every(({ isFleetKnown }) => isFleetKnown !== false) &&
    all.every(({ kind, owner }) => kind !== "free" && (owner === "" || game.players.includes(owner)))
  );
}

/** One of a player's own lines: a seal, a key. */
export function ownLine(game: Game, key: Key, seat: Seat): string | null {
  return entriesOf(game).find(key, game.players[seat])?.value.trim() ?? null;
}

export function writeFleet(entries: Entries, game: Game, seat: Seat, ships: Ship[], marks: Marks = []): Entries {
  const { name, letters } = game.sides[seat];
  if (ships.length === 0) return entries.set("fleet", name, null);
  if (marks.length === 0) return entries.set("fleet", name, shipList(ships, letters));
  return entries.setSheet(name, grid(game.rules.board, letters, marks, ships.flat()));
}

export function writeShotMarks(entries: Entries, game: Game, seat: Seat, marks: Marks): Entries {
  const { name, letters } = game.sides[seat];
  return entries.set("shots", name, marks.length > 0 ? grid(game.rules.board, letters, marks) : null);
}

const ANSWERS: Record<Answer, [string, string]> = {
  miss: ["мимо", "miss"],
  hit: ["ранил", "hit"],
  sunk: ["потоплен", "sunk"],
};

export function withCall(game: Game, shooter: Seat, cell: Cell, answer: Answer): string {
  const entries = entriesOf(game);
  const number = Number.parseInt(entries.all.findLast(({ kind }) => kind === "call")?.word ?? "0", 10) + 1;
  const [own, theirs] = [shooter, other(shooter)].map((seat) => cellName(cell, game.sides[seat].letters));
  const column = own === theirs ? "" : ` (${entries.pick("столбец", "column")} ${cell[0]})`;
  const value = ` ${own}${column} ${entries.pick(...ANSWERS[answer])}`;
  return entries.insert({ kind: "call", word: `${number}.`, owner: game.players[shooter], value }).toString();
}

/** Takes back the result if one is written, and else the last call. */
export function withoutLastMove(game: Game): string {
  const entries = entriesOf(game);
  const last = entries.all.findLast(({ kind }) => kind === "call" || kind === "resigns" || kind === "winner");
  return entries.keep((entry) => entry !== last).toString();
}
