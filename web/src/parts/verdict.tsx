// The ruling in a few lines, and the findings with the ways to answer them.

import type { ComponentChildren, JSX } from "preact";
import { say } from "../device/settings";
import type { Choice, Finding, Game } from "../referee/types";
import { sentence, unaided } from "../referee/words";
import { inTurn, judged } from "../state/desk";
import { lastWord, redo, rewrite, undo } from "../state/history";
import { tell } from "../state/notice";
import { text } from "../state/shelf";
import { Button } from "./controls";
import { Icon, type IconName } from "./icon";

const QUESTIONS = ["doubtful-reading", "ambiguous-column", "syntax"];

export const isQuestion = (finding: Finding): boolean => QUESTIONS.includes(finding.code);

function moodOf(game: Game): [look: string, icon: IconName] {
  if (game.findings.some(isQuestion)) return ["warning", "ask"];
  if (game.errors > 0) return ["error", "alert"];
  if (game.status === "finished") return ["good", "check"];
  return game.status === "unfinished" ? ["advice", "wait"] : ["warning", "ask"];
}

export function Verdict({ game, children }: { game: Game; children?: ComponentChildren }): JSX.Element {
  const [look, icon] = moodOf(game);
  return (
    <div class={`verdict ${look}`}>
      <span class="badge">
        <Icon name={icon} />
      </span>
      <p class="result">{game.result}</p>
      {children ?? <p>{game.ruling.replace(game.result, "")}</p>}
      <p class="aside">{game.reading}</p>
    </div>
  );
}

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
    offerUndo(say("Запись исправлена.", "The record is changed."));
  });
}

export function FindingCard({ finding, children }: { finding: Finding; children?: ComponentChildren }): JSX.Element {
  const offeredFor = judged.value?.question.text;
  const kinds = {
    error: say("Ошибка", "Fault"),
    warning: say("Обратите внимание", "Take note"),
    advice: say("К сведению", "For your information"),
  };
  return (
    <li class={`finding ${isQuestion(finding) ? "warning" : finding.severity}`}>
      <p class="aside">
        <b>{isQuestion(finding) ? say("Вопрос судьи", "The referee asks") : kinds[finding.severity]}</b> ·{" "}
        {say("строка", "line")} {finding.line}
      </p>
      <p class="message">{sentence(finding.message)}</p>
      {finding.details.map((detail) => (
        <p key={detail}>{sentence(detail)}</p>
      ))}
      {finding.remedy && <p>{unaided(finding.remedy)}</p>}
      {finding.choices.length > 0 && (
        <div class="row">
          {finding.choices.map((choice) => (
            <Button key={choice.label} once does={() => choose(choice, offeredFor)}>
              {choice.label}
            </Button>
          ))}
        </div>
      )}
      {children && <div class="row links">{children}</div>}
    </li>
  );
}
