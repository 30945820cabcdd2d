// The text box: CodeMirror, lit by what the referee read.

import { history, historyKeymap, standardKeymap } from "@codemirror/commands";
import { Compartment, EditorState, StateEffect, StateField, Transaction } from "@codemirror/state";
import {
  Decoration,
  type DecorationSet,
  EditorView,
  gutters,
  keymap,
  lineNumbers,
  placeholder,
  type ViewUpdate,
} from "@codemirror/view";
import { effect } from "@preact/signals";
import { say } from "../device/settings";
import type { Light, Range } from "../referee/types";
import { sortPaste } from "../state/arrivals";
import { judged } from "../state/desk";
import { openId, openKept, text, write } from "../state/shelf";

/** In milliseconds. The ruling is drawn first; meanwhile the old lights move with the text. */
const LIGHTS_DELAY = 40;

const relight = StateEffect.define<DecorationSet>();

const lights = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (present, { changes, effects }) => effects.find((one) => one.is(relight))?.value ?? present.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

const marks: Partial<Record<Light[2], Decoration>> = {};

function decorations(fresh: Light[]): DecorationSet {
  const ranges = fresh
    .filter(([from, to]) => from < to)
    .map(([from, to, kind]) => {
      marks[kind] ??= Decoration.mark({ class: kind });
      return marks[kind].range(from, to);
    });
  return Decoration.set(ranges, true);
}

const underline = (colour: string): Record<string, string> => ({
  textDecoration: `underline wavy var(${colour}) 1.5px`,
  textDecorationSkipInk: "none",
  textUnderlineOffset: "3px",
  backgroundColor: `var(${colour}-wash)`,
});

const look = EditorView.theme({
  "&": { height: "100%" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { font: "1rem/1.55 var(--mono)" },
  ".cm-content": { padding: "0.6rem 0", caretColor: "var(--ink)" },
  ".cm-line": { padding: "0 0.6rem" },
  ".cm-gutters": {
    color: "var(--muted)",
    backgroundColor: "var(--paper)",
    border: "none",
    borderRight: "1px solid var(--margin)",
  },
  ".cm-lineNumbers .cm-gutterElement": {
    minWidth: "2rem",
    padding: "0 0.4rem",
    fontSize: "0.75rem",
    lineHeight: "1.55rem",
  },
  ".cm-placeholder": { display: "inline", color: "var(--muted)" },
  ".name": { color: "var(--name)" },
  ".cell, .ship": { color: "var(--accent)", fontWeight: "700" },
  ".answer": { color: "var(--good)", fontWeight: "700" },
  ".talk": { color: "var(--muted)", fontStyle: "italic" },
  ".error": underline("--error"),
  ".warning": underline("--warning"),
});

function wording() {
  const hint = say(
    "Вставьте переписку или запишите партию:\n\nЛена: А1 мимо\nМиша: Б2 ранил, Б3 убил",
    "Paste a chat, or write the game down:\n\nAnn: A1 miss\nBob: B2 hit, B3 sunk",
  );
  const attributes = { "aria-label": say("Запись партии", "The record of the game"), tabindex: "0" };
  return [placeholder(hint), EditorView.contentAttributes.of(attributes)];
}

/** The one change that turns a text into another, so that the cursor and the scroll stay where they are. */
function difference(before: string, after: string): { from: number; to: number; insert: string } {
  let [from, to, end] = [0, before.length, after.length];
  while (from < to && from < end && before[from] === after[from]) from += 1;
  while (from < to && from < end && before[to - 1] === after[end - 1]) [to, end] = [to - 1, end - 1];
  return { from, to, insert: after.slice(from, end) };
}

export interface Editor {
  reveal(range: Range): void;
  destroy(): void;
}

/** What came in at once. A phone's keyboard pastes with no event to say so, so any two lines count. */
function pastedIn({ changes, transactions }: ViewUpdate): string | null {
  let inserted = "";
  changes.iterChanges((_from, _to, _start, _end, added) => {
    inserted += added;
  });
  const isInput = transactions.some((one) => one.isUserEvent("input"));
  const isPaste = transactions.some((one) => one.isUserEvent("input.paste")) || inserted.trim().includes("\n");
  return isInput && isPaste ? inserted : null;
}

/** `onPaste` is called once the pasted text has been judged. */
export function mountEditor(host: HTMLElement, onPaste: () => void): Editor {
  const [words, id] = [new Compartment(), openId.peek()];
  const typing = EditorView.updateListener.of((update) => {
    if (!update.docChanged || update.transactions.some((one) => one.annotation(Transaction.remote))) return;
    const [before, after, pasted] = [openKept.peek(), update.state.doc.toString(), pastedIn(update)];
    write(after, id);
    if (pasted !== null) void sortPaste(before, pasted, after).then(onPaste);
  });
  const extensions = [
    [history(), keymap.of([...standardKeymap, ...historyKeymap]), typing],
    [lineNumbers(), gutters({ fixed: false }), EditorView.lineWrapping, look, lights, words.of([])],
    // A dropped file is the page's to decode.
    EditorView.domEventHandlers({ drop: ({ dataTransfer }) => Boolean(dataTransfer?.files.length) }),
  ];
  // In a shadow root CodeMirror adopts its styles and adds no <style>, which the page's policy would refuse.
  const root = host.attachShadow({ mode: "open" });
  const view = new EditorView({ root, parent: root, state: EditorState.create({ doc: text.peek(), extensions }) });
  const stops = [
    effect(() => view.dispatch({ effects: words.reconfigure(wording()) })),
    effect(() => {
      if (openId.value !== id) return;
      const [shown, wanted, ruling] = [view.state.doc.toString(), text.value, judged.value];
      if (shown !== wanted)
        view.dispatch({ changes: difference(shown, wanted), annotations: Transaction.remote.of(true) });
      if (ruling?.question.text !== wanted) return;
      const timer = setTimeout(() => view.dispatch({ effects: relight.of(decorations(ruling.lights)) }), LIGHTS_DELAY);
      return () => clearTimeout(timer);
    }),
  ];
  return {
    reveal(range): void {
      const [anchor = 0, head] = range.map((offset) => Math.min(offset, view.state.doc.length));
      view.dispatch({ selection: { anchor, head }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
      if (anchor !== head) view.focus();
    },
    destroy(): void {
      for (const stop of stops) stop();
      view.destroy();
    },
  };
}
