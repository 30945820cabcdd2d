import type { JSX } from "preact";
import { say } from "../device/settings";
import { inTurn } from "../state/desk";
import { lastWord, redo, redoable, undo, undoable } from "../state/history";
import { Button } from "./controls";

interface UndoProps {
  /** Icons alone. */
  isBrief?: boolean;
  /** What to do in place of undoing the last step; null if there is nothing to take back. */
  takeBack?: (() => unknown) | null;
}

export function UndoButtons({ isBrief, takeBack }: UndoProps): JSX.Element {
  const back = takeBack === undefined ? undoable.value && (() => inTurn(() => undo())) : takeBack;
  const word = say("Отменить", "Undo");
  return (
    <span class="undo">
      <Button look="quiet" icon="undo" label={word} disabled={!back} does={() => back?.()}>
        {!isBrief && word}
      </Button>
      <Button
        look="quiet"
        icon="redo"
        label={say("Вернуть отменённое", "Redo")}
        disabled={!redoable.value}
        does={() => inTurn(redo)}
      />
    </span>
  );
}

/** Says what was just undone or redone. */
export function LastWord(): JSX.Element {
  return (
    <p class="aside last-word" aria-live="polite">
      {lastWord.value}
    </p>
  );
}
