// Keeps the ruling in step with the open record, and makes the views' edits one after another.

import { computed, effect, signal } from "@preact/signals";
import { language } from "../device/settings";
import { referee } from "../referee/client";
import type { Analysis, Edit, Game, Question } from "../referee/types";
import { type Step, stepTo, take } from "./history";
import { complain } from "./notice";
import { gameIndex, openId } from "./route";
import { amend, openKept, text } from "./shelf";

export { preview } from "../referee/client";

const gamesText = computed(() => (openKept.value?.kind ? "" : text.value));

export const question = computed<Question & { id: string }>(() => ({
  id: openId.value,
  text: gamesText.value,
  game: gameIndex.value,
  language: language.value,
}));

const latest = signal<(Analysis & { question: Question; id: string }) | null>(null);

/** The latest ruling on the open record, with the text that it is about. It may be a keystroke behind. */
export const judged = computed(() => (latest.value?.id === openId.value ? latest.value : null));

export const game = computed(() => judged.value?.game ?? null);

let judging: Promise<void> | null = null;

async function judgeUntilCurrent(): Promise<void> {
  while (latest.peek()?.question !== question.peek()) {
    const asked = question.peek();
    const analysis = await referee
      .judge(asked)
      .catch(({ message }): Analysis => ({ games: [], areCopies: false, lights: [], game: null, refusal: message }));
    latest.value = { ...analysis, question: asked, id: asked.id };
  }
  if (gamesText.peek()) amend({ title: game.peek()?.reading ?? "", outcome: game.peek()?.result });
}

/** Resolves once the ruling is that of the present text. Texts typed meanwhile are never judged. */
function caughtUp(): Promise<void> {
  judging ??= Promise.resolve()
    .then(judgeUntilCurrent)
    .finally(() => {
      judging = null;
    });
  return judging;
}

effect(() => {
  void question.value;
  void caughtUp();
});

let queue: Promise<unknown> = Promise.resolve();

/**
 * Runs a task once all earlier ones are done and judged, so that quick taps never build on a stale ruling.
 * It is dropped if another record has been opened meanwhile.
 */
export function inTurn(task: (game: Game | null) => unknown): Promise<unknown> {
  const id = openId.peek();
  queue = queue
    .then(caughtUp)
    .then(() => id === openId.peek() && task(game.peek()))
    .then(caughtUp)
    .catch(complain);
  return queue;
}

/** The step that these edits would make in the shown game or, with none, in a new one. */
export async function editing(shown: Game | null, edits: Edit[], what: string, spot?: string): Promise<Step> {
  const step = stepTo("", what, spot);
  const [from, to] = shown?.range ?? [0, step.before.length];
  const [edited, rest] = [await referee.edit(question.peek(), edits), step.before.slice(to)];
  return { ...step, after: step.before.slice(0, from) + edited + (rest.trim() && `\n${rest}`) };
}

/** Edits the shown game, as one step to undo. `spot` is a selector of what changes on the screen. */
export function edit(
  what: string | ((game: Game) => string),
  edits: Edit[] | ((game: Game) => Edit[]),
  spot?: string,
): Promise<unknown> {
  const { address } = stepTo("", "");
  return inTurn(async (shown) => {
    if (!shown) return;
    const [words, list] = [typeof what === "string" ? what : what(shown), Array.isArray(edits) ? edits : edits(shown)];
    take({ ...(await editing(shown, list, words, spot)), address });
  });
}
