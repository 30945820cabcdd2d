// Which squares a person must look at before the ruling on photographed sheets can stand.

import { signal } from "@preact/signals";
import { layoutFaults } from "../parts/fleet";
import { other, SEATS } from "../referee/cells";
import { preview } from "../referee/client";
import type { Cell, Edit, Finding, Game } from "../referee/types";
import { gameKey, readingOf } from "./album";
import { type Content, cellsOf, decksOf, entered, entering, type Field, GRIDS, marksOf, seen } from "./squares";

/** With no cell, it is about the whole grid. */
export interface Question extends Field {
  cell?: Cell;
}

const FIELDS: Field[] = SEATS.flatMap((seat) => GRIDS.map((grid) => ({ seat, grid })));

/** Beyond this, it is quicker to compare a whole grid with its photo. */
const MOST_CELLS = 8;

/** Each names a square and what a person saw in it, so a square that is changed afterwards is asked about again. */
export const confirmed = signal<ReadonlySet<string>>(new Set());

const keyOf = ({ seat, grid }: Field, cell: Cell, { isDeck, mark }: Content): string =>
  [gameKey(), seat, grid, cell, isDeck, mark].join();

export function confirm(field: Field, squares: [Cell, Content][]): void {
  confirmed.value = new Set([...confirmed.value, ...squares.map(([cell, content]) => keyOf(field, cell, content))]);
}

const isEntered = (game: Game, field: Field): boolean => marksOf(game, field).length + decksOf(game, field).length > 0;

const unsureIn = (game: Game, field: Field): Cell[] =>
  marksOf(game, field).flatMap(([cell, mark]) => (mark === "doubt" ? [cell] : []));

/** The best reading of an unsure square, if the other sheet surely says the same. Nothing then hangs on asking. */
function borneOut(game: Game, field: Field, cell: Cell): Content | undefined {
  const reading = readingOf(game, field);
  const twin: Field = { seat: other(field.seat), grid: field.grid === "fleet" ? "shots" : "fleet" };
  if (!reading || !isEntered(game, twin)) return undefined;
  const [own, others] = [seen(reading, cell), entered(game, twin, cell)];
  const [fleet, shots] = field.grid === "fleet" ? [own, others] : [others, own];
  const isHit = fleet.isDeck && fleet.mark === "hit" && shots.mark === "hit";
  const isWater = !fleet.isDeck && [fleet, shots].every(({ mark }) => mark === null || mark === "miss");
  return isHit || (isWater && (field.grid === "shots" || shots.mark === "miss")) ? own : undefined;
}

/** The squares that a finding rests on, on both sheets. */
function evidence(game: Game, finding: Finding): Question[] {
  const { code, severity, spot } = finding;
  const owner = SEATS.find((seat) => layoutFaults(game, seat).includes(finding));
  if (owner !== undefined) return [{ seat: owner, grid: "fleet" }];
  if (severity === "advice" || code === "forgotten-cell") return [];
  if (!spot) return severity === "error" ? FIELDS : [];
  return spot.cells.flatMap((cell): Question[] => [
    { seat: other(spot.owner), grid: "shots", cell },
    { seat: spot.owner, grid: "fleet", cell },
  ]);
}

/** What is left to ask, and the edits that make the record a checked one once nothing is. */
export async function questionsOn(game: Game): Promise<{ questions: Question[]; closing: Edit[]; checked: Game }> {
  const settled = (field: Field): [Cell, Content][] =>
    unsureIn(game, field).flatMap((cell): [Cell, Content][] => {
      const content = borneOut(game, field, cell);
      return content ? [[cell, content]] : [];
    });
  const closing = [...FIELDS.flatMap((field) => entering(game, field, settled(field))), { unchecked: null }];
  const checked = await preview(game, closing);
  const unsure = FIELDS.flatMap((field) => unsureIn(checked, field).map((cell) => ({ ...field, cell })));
  // With the photos gone, nothing tells how well the sheets were read.
  const isAllInDoubt = checked.unworded > 0 || FIELDS.every((field) => !readingOf(game, field));
  const needed = isAllInDoubt ? FIELDS : checked.findings.flatMap((finding) => evidence(checked, finding));
  const isOpen = (question: Question): boolean =>
    isEntered(checked, question) &&
    (question.cell ? [question.cell] : cellsOf(game.rules.board)).some(
      (cell) => !confirmed.peek().has(keyOf(question, cell, entered(checked, question, cell))),
    );
  const open = needed.filter(isOpen);
  const widened = (question: Question): Question => {
    const { seat, grid } = question;
    return open.filter((own) => own.seat === seat && own.grid === grid).length > MOST_CELLS ? { seat, grid } : question;
  };
  const all = [...unsure, ...open.map(widened)];
  const distinct = new Map(all.map((own) => [[own.seat, own.grid, own.cell].join(), own]));
  return { questions: [...distinct.values()], closing, checked };
}
