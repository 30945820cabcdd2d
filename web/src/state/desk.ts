// Keeps the ruling in step with the open record, and makes the views' edits one after another.

import { computed, effect, signal } from "@preact/signals";
import { language } from "../device/settings";
import { referee } from "../referee/client";
import type { Analysis, Game, Question } from "../referee/types";
import { complain } from "./notice";
import { entitle, gameIndex, openId, text, write } from "./shelf";

export const question = computed<Question>(() => ({
  text: text.value,
  game: gameIndex.value,
  language: language.value,
}));

/** The latest ruling, with the text that it is about. It may be a keystroke behind. */
export const judged = signal<(Analysis & { question: Question; id: string }) | null>(null);

export const game = computed(() => judged.value?.game ?? null);

let judging: Promise<void> | null = null;

async function judgeUntilCurrent(): Promise<void> {
  while (judged.peek()?.question !== question.peek() || judged.peek()?.id !== openId.peek()) {
    const [asked, id] = [question.peek(), openId.peek()];
    const analysis = await referee
      .judge(asked)
      .catch((error: Error): Analysis => ({ games: [], lights: [], game: null, refusal: error.message }));
    judged.value = { ...analysis, question: asked, id };
  }
  entitle(game.peek()?.reading ?? "");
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
  void [question.value, openId.value];
  void caughtUp();
});

const edits = signal<{ before: string; after: string }[]>([]);

/** Whether the text is as the last tap left it. Typing has the editor's own undo. */
export const canUndo = computed(() => edits.value.at(-1)?.after === text.value);

export function undo(): void {
  const last = edits.peek().at(-1);
  if (!last || !canUndo.peek()) return;
  edits.value = edits.peek().slice(0, -1);
  write(last.before);
}

/** Replaces the whole text, in a way that can be undone. */
export function rewrite(after: string): void {
  const before = text.peek();
  if (after === before) return;
  edits.value = [...edits.peek().slice(-499), { before, after }];
  write(after);
}

/** The open record with one game's text replaced. */
export function withGame(shown: Game | null, replacement: string): string {
  const [from, to] = shown?.range ?? [0, text.peek().length];
  const after = text.peek().slice(to);
  return text.peek().slice(0, from) + replacement + (after.trim() && `\n${after}`);
}

let queue: Promise<unknown> = Promise.resolve();

/** Runs a task once all earlier ones are done and judged, so that quick taps never build on a stale ruling. */
export function inTurn(task: (game: Game | null) => unknown): Promise<unknown> {
  queue = queue
    .then(caughtUp)
    .then(() => task(game.peek()))
    .then(caughtUp)
    .catch(complain);
  return queue;
}

/** Replaces the shown game's text with what `change` makes of it. */
export function edit(change: (game: Game) => string): Promise<unknown> {
  return inTurn((shown) => shown && rewrite(withGame(shown, change(shown))));
}
