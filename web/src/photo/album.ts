// The open game's photos. They live in this tab's memory alone: only the marks read from them enter the record.

import { signal } from "@preact/signals";
import { say } from "../device/settings";
import { includes, other } from "../referee/cells";
import type { Cell, Edit, Game, Grid, Rules, Seat } from "../referee/types";
import { edit } from "../state/desk";
import { gameIndex, openId } from "../state/route";
import { decode, type Pixel, type Reading, scan, straightened } from "./picture";
import { type Content, cellsOf, entering, type Field, GRIDS, seen } from "./squares";

export interface Sheet {
  photo: HTMLCanvasElement;
  grids: Partial<Record<Grid, Reading & { picture: string }>>;
}

const album = signal<{ game: string; sheets: Partial<Record<Seat, Sheet>> }>({ game: "", sheets: {} });

export const gameKey = (): string => `${openId.value}:${gameIndex.value}`;

const sheets = (): Partial<Record<Seat, Sheet>> => (album.value.game === gameKey() ? album.value.sheets : {});

export const sheetOf = (seat: Seat): Sheet | undefined => sheets()[seat];

const boardOf = ({ cells }: Reading): Rules["board"] => ({ columns: cells[0]?.length ?? 0, rows: cells.length });

const fits = (reading: Reading, { columns, rows }: Rules["board"]): boolean =>
  boardOf(reading).columns === columns && boardOf(reading).rows === rows;

/** None once the rules have changed the board. */
export function readingOf(game: Game, { seat, grid }: Field): Sheet["grids"][Grid] {
  const reading = sheetOf(seat)?.grids[grid];
  return reading && fits(reading, game.rules.board) ? reading : undefined;
}

/** The straightened photo, to lie under a board. */
export const photoUnder = (game: Game, seat: Seat, grid: Grid): string | undefined =>
  readingOf(game, { seat, grid })?.picture;

/** Puts these readings in the place of what the grids held. A grid with no reading is cleared. */
async function enter(game: Game, seat: Seat, base: Sheet, readings: [Grid, Reading | undefined][]): Promise<void> {
  const sheet: Sheet = { photo: base.photo, grids: { ...base.grids } };
  const first = readings.find(([, reading]) => reading)?.[1];
  const board = first ? boardOf(first) : game.rules.board;
  for (const [grid, reading] of readings) {
    const picture = reading && straightened(sheet.photo, reading, [1, 1], [board.columns, board.rows], 64);
    sheet.grids[grid] = reading && picture ? { ...reading, picture } : undefined;
  }
  album.value = { game: gameKey(), sheets: { ...sheets(), [seat]: sheet } };
  if (!first) return;
  const content = (reading: Reading | undefined, cell: Cell): Content => {
    if (!reading) return { isDeck: false, mark: null };
    return includes(reading.unsure, cell) ? { isDeck: false, mark: "doubt" } : seen(reading, cell);
  };
  const preset = board.rows === 5 ? "training" : "classic";
  await edit(`${say("фото листка", "the photo of the sheet")} (${game.players[seat]})`, (shown): Edit[] => [
    ...(fits(first, shown.rules.board) ? [] : [{ rules: { preset } } as const]),
    { unchecked: say("прочитано с фотографии", "read from a photo") },
    ...readings.flatMap(([grid, reading]) =>
      entering(
        shown,
        { seat, grid },
        cellsOf(board).map((cell) => [cell, content(reading, cell)]),
      ),
    ),
  ]);
}

/** A second photo of a sheet may be read a little differently. */
function isSameSheet(found: Reading[], sheet: Sheet | undefined): boolean {
  const [own, others] = [found, GRIDS.map((grid) => sheet?.grids[grid])].map((grids) =>
    grids.flatMap((reading) => reading?.cells ?? []).join(""),
  ) as [string, string];
  const inked = [...own].map((sign, at) => sign + others[at]).filter((both) => both !== "..");
  return own.length === others.length && inked.filter(([one, two]) => one !== two).length * 10 < inked.length;
}

/** Reads a player's photo into the record. It rejects with a sentence, and keeps a photo whose corners can be dragged. */
export async function takePhoto(game: Game, seat: Seat, file: File): Promise<void> {
  const [key, photo] = [gameKey(), await decode(file)];
  const keep = async (readings: [Grid, Reading][]): Promise<unknown> =>
    key === gameKey() && enter(game, seat, { photo, grids: {} }, readings);
  const [first, second] = await scan(photo, game.rules.board).catch(async (trouble) => {
    await keep([]);
    throw trouble;
  });
  if (!first) return;
  if (isSameSheet(second ? [first, second] : [first], sheetOf(other(seat)))) {
    throw new Error(
      say(
        "Этот листок уже прочитан. Нужен снимок листка второго игрока.",
        "This sheet has been read already. A photo of the other player's sheet is needed.",
      ),
    );
  }
  const lone = /[#X]/.test(first.cells.join("")) ? "fleet" : "shots";
  await keep(
    [first, second].flatMap((reading): [Grid, Reading][] => (reading ? [[reading.role ?? lone, reading]] : [])),
  );
}

/** Reads these grids of a player's photo again, between other corners. */
export async function reread(game: Game, seat: Seat, places: [Grid, Pixel[] | undefined][]): Promise<void> {
  const [key, sheet] = [gameKey(), sheetOf(seat)];
  if (!sheet) return;
  const read = async ([grid, corners]: (typeof places)[number]): Promise<[Grid, Reading | undefined]> => [
    grid,
    corners && (await scan(sheet.photo, game.rules.board, [grid, corners]))[0],
  ];
  const readings = await Promise.all(places.map(read));
  if (key === gameKey()) await enter(game, seat, sheet, readings);
}
