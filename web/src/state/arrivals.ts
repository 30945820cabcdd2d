// Where a file, a link or a pasted text goes.

import { say } from "../device/settings";
import { arePhotos, openPhotos } from "../photo/opening";
import { judgeAlone, referee } from "../referee/client";
import { BOTH, type Joined, type NamedText } from "../referee/types";
import { readBook } from "../tournament/book";
import { inTurn, game as shownGame } from "./desk";
import { rewrite } from "./history";
import { readLink } from "./link";
import { type Action, complain, tell } from "./notice";
import { openId, stay } from "./route";
import { type Kept, openBeside, openText, reopen, shelf, text } from "./shelf";

const MOST_MEGABYTES = 64;

async function textOf(file: File, encoding?: string): Promise<string> {
  try {
    if (file.size > MOST_MEGABYTES << 20) {
      throw new Error(say(`файл больше ${MOST_MEGABYTES} МБ`, `the file is over ${MOST_MEGABYTES} MB`));
    }
    return await referee.decode(new Uint8Array(await file.arrayBuffer()), encoding);
  } catch (error) {
    throw new Error(`${file.name}: ${error instanceof Error ? error.message : error}`);
  }
}

const joinTexts = (...texts: string[]): Promise<Joined> => referee.join(texts.map((own) => ["", own]));

/** Two logs of one game are compared. */
async function openJoined({ text: joined, areCopies }: Joined): Promise<void> {
  if (await readBook(joined)) openText(joined, { address: "tournament" });
  else openBeside(joined, areCopies ? { game: BOTH, address: "review" } : {});
}

/** Files open as one record. One that cannot be read is named, and the rest open. */
export async function openFiles(files: File[], encoding?: string): Promise<void> {
  if (arePhotos(files)) return openPhotos(files).catch(complain);
  const named = async (file: File): Promise<NamedText> => [file.name, await textOf(file, encoding)];
  const results = await Promise.allSettled(files.map(named));
  const texts = results.flatMap((result) => (result.status === "fulfilled" ? [result.value] : []));
  const failures = results.flatMap((result) => (result.status === "rejected" ? [result.reason.message] : []));
  if (texts.length > 0) await referee.join(texts).then(openJoined, complain);
  if (failures.length === 0) return;
  // Where the command would ask for its flag, the page offers the commonest old encoding.
  const mayBeMisread = !encoding && files.length === 1 && failures.some((failure) => failure.includes("--encoding"));
  const retry = { label: "Windows-1251", run: () => openFiles(files, "windows-1251") };
  complain(failures.join("\n"), ...(mayBeMisread ? [retry] : []));
}

/** Compares the open record with the other player's log, or says why not. */
export async function compareWith(other: string | File): Promise<void> {
  const joined = await joinTexts(text.peek(), typeof other === "string" ? other : await textOf(other));
  if (joined.areCopies) return openJoined(joined);
  // Each has only its player's own shots, and together they are the game.
  if (joined.games === 1 && (await judgeAlone(joined.text))?.calls !== shownGame.peek()?.calls) {
    return void openBeside(joined.text, { address: "review" });
  }
  throw new Error(
    say(
      "Это не похоже на запись той же партии: расходятся игроки, правила или большая часть выстрелов.",
      "That does not look like a log of the same game: the players, the rules or most of the shots differ.",
    ),
  );
}

/** A link takes the place of a record that it holds the whole of, and otherwise opens beside them all. */
export async function openLink(link: string, address: string): Promise<void> {
  try {
    const { text: arrived, game } = await readLink(link);
    const kept = [...shelf.all.peek()].sort(([, one], [, other]) => other.changed - one.changed);
    const texts = kept.map(([, own]) => own.text);
    const { outgrown, otherSeal } = await referee.kinship(arrived, texts);
    const [id, old] = kept[outgrown ?? -1] ?? [];
    const isUntouched = id !== undefined && shelf.get(id)?.text === old?.text;
    const warning = otherSeal ? { otherSeal } : {};
    openText(arrived, { game, address, outgrown: isUntouched ? id : undefined, isReplacing: true, ...warning });
  } catch (trouble) {
    complain(trouble);
    stay("");
  }
}

/** After a paste has made `joined` of a record: a game of its own is moved out, and the record is as it was. */
export function sortPaste(before: Kept | undefined, pasted: string, joined: string): Promise<unknown> {
  const id = openId.peek();
  return inTurn(async () => {
    if ((await readBook(pasted)) && shelf.get(id)?.text === joined) {
      shelf.set(id, before);
      return void openText(pasted, { address: "tournament" });
    }
    if (!before || !(await referee.isAnotherGame(before.text, pasted, joined))) return;
    const both = await joinTexts(before.text, pasted);
    if (shelf.get(id)?.text !== joined) return;
    shelf.set(id, before);
    const isKept = [...shelf.all.peek().values()].some((kept) => kept.text === pasted);
    const opened = openBeside(pasted);
    const dropOpened = (): void => {
      if (!isKept && shelf.get(opened)?.text === pasted) shelf.set(opened, undefined);
    };
    const compare: Action = {
      label: say("Сравнить с прежней", "Compare the two"),
      run: () => openJoined(both).then(dropOpened),
    };
    const putBack: Action = {
      label: say("Вставить в прежнюю", "Put it in the old one"),
      run: () => {
        reopen(id);
        if (text.peek() !== before.text) return;
        rewrite(joined, say("вставка", "the paste"));
        dropOpened();
      },
    };
    tell(say("Это открыто как новая партия.", "This opened as a new game."), both.areCopies ? compare : putBack);
  });
}
