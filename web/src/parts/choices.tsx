// The library's edits as buttons: the answers to a question, and the word of the person in charge.

import type { JSX } from "preact";
import { say } from "../device/settings";
import { judgeAlone, referee } from "../referee/client";
import type { Choice, Finding, Game } from "../referee/types";
import { game, inTurn, judged, question } from "../state/desk";
import { lastWord, redo, rewrite, undo } from "../state/history";
import { tell } from "../state/notice";
import { openBeside, text } from "../state/shelf";
import { Button } from "./controls";

function offerUndo(words: string): void {
  const again = (): void => {
    redo();
    offerUndo(lastWord.peek());
  };
  const back = (): void => {
    undo();
    tell(lastWord.peek(), { label: say("Вернуть", "Redo"), run: () => inTurn(again) });
  };
  tell(words, { label: say("Отменить", "Undo"), run: () => inTurn(back) });
}

/** A choice points into the text that was judged, so it is dropped if that has changed since. */
function choose({ label, range: [from, to], text: replacement }: Choice, offeredFor?: string): Promise<unknown> {
  return inTurn(() => {
    if (text.peek() !== offeredFor) return;
    rewrite(offeredFor.slice(0, from) + replacement + offeredFor.slice(to), label);
    offerUndo(`${say("Записано", "Noted")}: ${label}`);
  });
}

export function Choices({ choices }: { choices: Choice[] }): JSX.Element {
  const offeredFor = judged.value?.question.text;
  return (
    <div class="row choices">
      {choices.map((choice, at) => (
        <Button key={at} once does={() => choose(choice, offeredFor)}>
          {choice.label}
        </Button>
      ))}
    </div>
  );
}

/** Opens, beside the record, a copy without the part that could not be read, on the sheet that lacks it. */
async function enterByTouch({ player }: Finding, shown: Game | null): Promise<void> {
  const copy = await referee.edit(question.peek(), ["asRead"]);
  const lost = (await judgeAlone(copy))?.sides.findIndex(({ fleet, shotMarks }, seat) => {
    return !fleet || shotMarks.length < (shown?.sides[seat]?.shotMarks.length ?? 0);
  });
  openBeside(copy, { address: `sheets/${(player ?? lost) === 1 ? 2 : 1}` });
  tell(
    say(
      "Это копия: дорисуйте то, чего не хватает. Прежняя запись осталась в «Партиях».",
      "This is a copy: draw what is missing. The old record is in “Games”.",
    ),
  );
}

/** A question with one choice offers only to leave its part out. */
export function ByTouch({ finding }: { finding: Finding }): JSX.Element | null {
  if (!finding.isQuestion || finding.choices.length > 1 || game.value?.isUnchecked) return null;
  return (
    <Button icon="sheets" look="primary" once does={() => inTurn((shown) => enterByTouch(finding, shown))}>
      {say("Нарисовать пальцем", "Enter it by touch")}
    </Button>
  );
}

export function Decision({ shown }: { shown: Game }): JSX.Element {
  return (
    <details class="decision">
      <summary>{say("Решение учителя или судьи", "A teacher's or umpire's decision")}</summary>
      <div class="stack">
        <p class="aside">
          {say(
            "Прозвенел звонок или спор не уладить? Решение старшего станет итогом партии. Ошибки в записи останутся видны.",
            "The bell has rung, or a quarrel will not end? The word of the person in charge becomes the result. Any faults are still shown.",
          )}
        </p>
        <Choices choices={shown.decisions} />
      </div>
    </details>
  );
}
