// Undo and redo for whatever a tap changes. Typing has the editor's own.

import { computed, type Signal, signal } from "@preact/signals";
import { say } from "../device/settings";
import { address, openId, stay, view } from "./route";
import { shelf, text, write } from "./shelf";

export interface Step {
  id: string;
  before: string;
  after: string;
  /** The change, in a few words. */
  what: string;
  /** Where it was made, and a selector of what it changed there. */
  address: string;
  spot?: string;
}

const MOST_STEPS = 500;

const done = signal<Step[]>([]);
const undone = signal<Step[]>([]);

/** The last step of the open record, if the text is as it left it and this view would show the change. */
function latest(steps: Signal<Step[]>, state: "before" | "after"): Step | undefined {
  const last = steps.value.findLast(({ id }) => id === openId.value);
  const isInSight = view.value === "" || last?.address.split("/")[0] === view.value;
  return isInSight && last?.[state] === text.value ? last : undefined;
}

export const undoable = computed(() => latest(done, "after"));
export const redoable = computed(() => latest(undone, "before"));

const told = signal<{ words: string; text: string } | null>(null);

/** What was last undone or redone, until the record changes again. */
export const lastWord = computed(() => (told.value?.text === text.value ? told.value.words : ""));

/** A step that begins here and now. */
export function stepTo(after: string, what: string, spot?: string): Step {
  return { id: openId.peek(), before: text.peek(), after, what, address: address.peek(), spot };
}

/** Makes a step, unless its record has changed since it began. The first lines of a record are not undone. */
export function take(step: Step): void {
  if (step.after === step.before || (shelf.get(step.id)?.text ?? "") !== step.before) return;
  if (step.before) done.value = [...done.peek().slice(1 - MOST_STEPS), step];
  undone.value = undone.peek().filter(({ id }) => id !== step.id);
  told.value = null;
  write(step.after, step.id);
}

/** Replaces the whole text, in a way that can be undone. */
export const rewrite = (after: string, what: string): void => take(stepTo(after, what));

function show(step: Step, shown: string, verb: string): void {
  write(shown, step.id);
  told.value = { words: `${verb}: ${step.what}`, text: shown };
  if (!step.spot || view.peek() === "") return;
  stay(step.address);
  requestAnimationFrame(() => {
    const spot = document.querySelector(step.spot ?? "");
    spot?.scrollIntoView({ block: "nearest" });
    spot?.animate({ background: ["var(--warning)", "var(--warning-wash)"] }, 900);
  });
}

/** Takes back the last step, or one that was made before this visit. */
export function undo(step = undoable.peek()): void {
  if (!step || shelf.get(step.id)?.text !== step.after) return;
  const last = done.peek().findLast(({ id, after }) => id === step.id && after === step.after);
  done.value = done.peek().filter((own) => own !== last);
  undone.value = [...undone.peek(), step];
  show(step, step.before, say("Отменено", "Undone"));
}

export function redo(): void {
  const step = redoable.peek();
  if (!step) return;
  undone.value = undone.peek().filter((own) => own !== step);
  done.value = [...done.peek(), step];
  show(step, step.after, say("Возвращено", "Redone"));
}
