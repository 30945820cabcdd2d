// The ruling in a few lines, and the findings with the ways to answer them.

import type { ComponentChildren, JSX } from "preact";
import { say } from "../device/settings";
import type { Finding, Game } from "../referee/types";
import { sentence, unaided } from "../referee/words";
import { view } from "../state/route";
import { ByTouch, Choices } from "./choices";
import { Icon, type IconName } from "./icon";

/** Green is for a result that stands, with nothing against it and nothing left to check. */
function moodOf(game: Game): [look: string, icon: IconName] {
  if (game.stands === false || game.status === "void") return ["error", "alert"];
  if (game.findings.some(({ isQuestion }) => isQuestion)) return ["warning", "ask"];
  if (game.faults > 0) return [game.stands || game.status === "drawn" ? "warning" : "error", "alert"];
  if (game.status === "unfinished") return ["advice", "wait"];
  if (!game.stands && game.status !== "drawn") return ["warning", "ask"];
  const isUnopened = game.sides.some(({ seal, holds }) => seal && !holds);
  return [isUnopened || game.isUnchecked || game.recordsDiffer ? "warning" : "good", "check"];
}

export function Verdict({ game, children }: { game: Game; children?: ComponentChildren }): JSX.Element {
  const [look, icon] = moodOf(game);
  return (
    <div class={`verdict ${look}`}>
      <span class="badge">
        <Icon name={icon} />
      </span>
      <p class="result">{game.result}</p>
      {children ?? [game.summary.slice(1), game.remarks].map((own, at) => <p key={at}>{unaided(own.join(" "))}</p>)}
      <p class="aside">{game.reading}</p>
    </div>
  );
}

export function FindingCard({ finding, children }: { finding: Finding; children?: ComponentChildren }): JSX.Element {
  const kinds = {
    error: say("Ошибка", "Fault"),
    warning: say("Обратите внимание", "Take note"),
    advice: say("К сведению", "For your information"),
  };
  return (
    <li class={`finding ${finding.isQuestion ? "warning" : finding.severity}`}>
      <p class="aside">
        <b>{finding.isQuestion ? say("Вопрос судьи", "The referee asks") : kinds[finding.severity]}</b>
        {view.value === "" && ` · ${say("строка", "line")} ${finding.line}`}
      </p>
      <p class="message">{sentence(finding.message)}</p>
      {finding.details.map((detail) => (
        <p key={detail}>{sentence(detail)}</p>
      ))}
      {finding.remedy && !(finding.isQuestion && finding.choices.length > 1) && <p>{unaided(finding.remedy)}</p>}
      <ByTouch finding={finding} />
      {finding.choices.length > 0 && <Choices choices={finding.choices} />}
      {children && <div class="row links">{children}</div>}
    </li>
  );
}
