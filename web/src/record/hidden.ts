// Keeps fleets and keys out of whatever is sent while a game goes on.

import { referee } from "../referee/client";
import type { Question, Summary } from "../referee/types";
import { entriesOf } from "./edits";
import type { Entry } from "./entries";

/** A key or a seal. */
export const DIGITS = /\b[0-9a-f]{32}\b/i;

/** Only these are sent: a comment, a note or a line of talk may tell where the ships are. */
const OPEN: Entry["kind"][] = [
  ...(["players", "date", "event", "round", "first", "seal", "shots", "call", "resigns", "winner"] as const),
  ...(["rules", "board", "ships", "touching", "turns", "bends", "sinking", "columns"] as const),
];

export function hasSecrets({ status, fleets, range }: Summary, record: string): boolean {
  const goesOn = status === "unfinished" || (status !== "finished" && fleets < 2);
  const { all } = entriesOf({ text: record.slice(...range) });
  return goesOn && (fleets > 0 || all.some(({ kind, value }) => kind !== "seal" && DIGITS.test(value)));
}

function openPart(text: string): string {
  const entries = entriesOf({ text }).keep(({ kind }) => OPEN.includes(kind));
  for (const entry of entries.all) entry.value = entry.value.replace(/ +(#|\/\/).*/g, "");
  return `${entries.pick("Морской бой", "Battleship")}\n${entries}`;
}

/** The record tidied, with each game that has secrets cut down to what both players know. */
export async function withheld(question: Question, games: Summary[]): Promise<string> {
  const tidied = await referee.tidy(question);
  const parts = (await referee.judge({ ...question, text: tidied })).games.map(({ range }, at) => {
    const [text, original] = [tidied.slice(...range), games[at]];
    return original && !hasSecrets(original, question.text) ? `${text.trimEnd()}\n` : openPart(text);
  });
  return parts.join("\n");
}
