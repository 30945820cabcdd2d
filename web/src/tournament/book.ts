// The tournament as the library reads it. A change is made to this data, and the library writes the text.

import { language, say } from "../device/settings";
import { call } from "../referee/client";
import { inTurn } from "../state/desk";
import { rewrite } from "../state/history";
import { tell } from "../state/notice";
import { stay } from "../state/route";
import { openText, text } from "../state/shelf";

export type Pair = [string, string];
export type Result = "first" | "second" | "draw" | "void" | "unplayed";
export type System = "swiss" | "round-robin";

export interface Listed {
  players: Pair | null;
  /** Null if the line is unreadable. */
  result: Result | null;
  remark: string;
}

export interface Round {
  number: number | null;
  games: Listed[];
  byes: string[];
  notes: string[];
}

export interface Entrant {
  /** The name, and then any other spellings. */
  names: [string, ...string[]];
  absent: boolean;
}

export interface Book {
  event: string;
  system: System;
  entrants: Entrant[];
  rounds: Round[];
}

interface Row extends Record<"place" | "points" | "wins" | "draws" | "losses" | "byes" | "sonneborn_berger", number> {
  name: string;
}

export interface Standings {
  table: {
    games: number;
    players: Row[];
    not_counted: { line?: number; players: Pair | null; reason: string; message: string }[];
  };
  html: string;
  csv: string;
}

export const readBook = (written: string): Promise<Book | null> => call("readScorebook", written);

export const writeBook = (book: Book, classList = ""): Promise<string> =>
  call("writeScorebook", JSON.stringify(book), classList, language.peek());

export const rank = (written: string): Promise<Standings> => call("standings", written, language.peek());

export const titleOf = (book: Book): string => book.event || say("Турнир", "Tournament");

export const isOpen = ({ result }: Listed): boolean => result === null || result === "unplayed";

export const playersOf = (round: Round): string[] => [
  ...round.games.flatMap(({ players }) => players ?? []),
  ...round.byes,
];

/** The last round, if nobody has played in it yet. */
export function freshRound({ rounds }: Book): Round | undefined {
  const last = rounds.at(-1);
  return last?.number && last.games.every(({ result }) => result === "unplayed") ? last : undefined;
}

/** A changed result takes no remark with it from the old one. */
export function setResult(game: Listed | undefined, result: Result): void {
  if (game && game.result !== result) Object.assign(game, { result, remark: isOpen(game) ? game.remark : "" });
}

async function withNextRound(written: string): Promise<string> {
  const paired = await call<{ text: string; notes: string[] }>("pairRound", written, language.peek());
  if (paired.notes.length > 0) tell(paired.notes.join(" "));
  return paired.text;
}

/** Opens a new tournament at its first pairs, or one that is under way as it stands. */
export async function begin(pasted: string, system: System = "swiss"): Promise<void> {
  const isUnderWay = await readBook(pasted);
  const fresh = async () => withNextRound(await writeBook({ event: "", system, entrants: [], rounds: [] }, pasted));
  openText(isUnderWay ? pasted : await fresh(), { address: "tournament" });
}

/** Changes the open tournament, as one step to undo. A refusal is thrown, and leaves it as it was. */
export async function rewriteBook(what: string, alter: (book: Book) => unknown, finish = writeBook): Promise<void> {
  const before = text.peek();
  const book = await readBook(before);
  if (!book) return;
  alter(book);
  const after = await finish(book);
  if (!(await readBook(after))) throw new Error(say("Это не похоже на итог партии.", "That is no game's result."));
  if (text.peek() === before) rewrite(after, what);
}

/** The same, after any changes that are still being made. A refusal is shown as a notice. */
export const change = (...how: Parameters<typeof rewriteBook>): Promise<unknown> => inTurn(() => rewriteBook(...how));

/** Adds a round, or pairs the last one anew. */
export async function pair(isAnew: boolean): Promise<void> {
  const finish = async (book: Book): Promise<string> => withNextRound(await writeBook(book));
  await change(
    say("пары тура", "the round's pairs"),
    (book) => isAnew && freshRound(book) && book.rounds.pop(),
    finish,
  );
  stay("tournament");
  scrollTo(0, 0);
}
