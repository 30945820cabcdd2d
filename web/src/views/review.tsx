// What happened: the ruling on the dispute first, then the library's own replay.

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import replayStyle from "../../../src/render/page/replay.css" with { type: "text" };
import { mountReplay } from "../../../src/render/page/replay.js";
import { say } from "../device/settings";
import { useAnswer } from "../parts/answer";
import { Decision } from "../parts/choices";
import { Button, FilePicker, Paste } from "../parts/controls";
import { Series } from "../parts/series";
import { FindingCard, Verdict } from "../parts/verdict";
import { referee } from "../referee/client";
import type { Game, Passage, Review } from "../referee/types";
import { sentence, unaided } from "../referee/words";
import { compareWith } from "../state/arrivals";
import { game, judged } from "../state/desk";
import { go, stay, step } from "../state/route";

/** The replay lives in a shadow root, where its style and the page's cannot meet. */
function Replay({ markup }: { markup: string }): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!host.current) return;
    const shadow = host.current.shadowRoot ?? host.current.attachShadow({ mode: "open" });
    const style = new CSSStyleSheet();
    style.replaceSync(replayStyle);
    shadow.adoptedStyleSheets = [style];
    shadow.innerHTML = markup;
    let shown = "";
    const replay = mountReplay(shadow.firstElementChild as HTMLElement, (place, isJump) => {
      shown = place;
      (isJump ? go : stay)(`review/${place}`);
    });
    return step.subscribe((place) => {
      if (place === shown) return;
      shown = place;
      replay.show(place);
      if (place.startsWith("finding")) requestAnimationFrame(replay.reveal);
    });
  }, [markup]);
  return <div ref={host} />;
}

function Paragraph({ role, text }: Passage): JSX.Element {
  return role === "heading" ? <h2>{text}</h2> : <p class={role}>{unaided(text)}</p>;
}

function MomentLink(): JSX.Element {
  return (
    <div class="row">
      <Button icon="link" does={step.value ? `send/${step.value}` : "send"}>
        {step.value ? say("Ссылка на этот момент", "A link to this moment") : say("Ссылка на разбор", "A link to this")}
      </Button>
    </div>
  );
}

function OtherLog(): JSX.Element {
  return (
    <details class="card folded">
      <summary>{say("У соперника своя запись", "My opponent kept a log too")}</summary>
      <div class="stack">
        <Paste
          label={say(
            "Вставьте вторую запись, и судья сравнит обе",
            "Paste the other log, and the referee compares the two",
          )}
          button={say("Сравнить", "Compare")}
          take={compareWith}
        />
        <FilePicker label={say("Открыть файл", "Open a file")} take={async ([file]) => file && compareWith(file)} />
      </div>
    </details>
  );
}

function Ruling({ shown, review }: { shown: Game; review: Review }): JSX.Element {
  const { passages, firstFault, replay } = review;
  const further = passages.findIndex(({ role }) => role === "heading");
  const [head, rest] = further < 0 ? [passages, []] : [passages.slice(0, further), passages.slice(further)];
  const first = shown.findings.find(({ number, spot }) => spot && number - 1 === firstFault);
  const questions = shown.findings.filter(({ isQuestion }) => isQuestion);
  const isCompared = shown.recordsDiffer !== undefined;
  const details = rest.length > 0 && <section class="card passages">{rest.map(Paragraph)}</section>;
  const isOpenToDecision = shown.faults > 0 || !shown.stands;
  const decision = (
    <div class="card folded">
      <Decision shown={shown} />
    </div>
  );
  return (
    <>
      <div role="status">
        <Verdict game={shown}>
          {head.filter(({ role }) => role !== "opening" && role !== "result").map(Paragraph)}
          {first && (
            <Button icon="score" does={`review/finding=${first.number}`}>
              {say("Показать на поле", "Show on the board")}
            </Button>
          )}
        </Verdict>
      </div>
      <ul class="findings">
        {questions.slice(0, 3).map((finding) => (
          <FindingCard key={finding.number} finding={finding} />
        ))}
      </ul>
      {isCompared && details}
      {isOpenToDecision && decision}
      <Replay markup={replay} />
      <MomentLink />
      {!isCompared && details}
      {!isOpenToDecision && decision}
      {shown.calls > 0 && judged.value?.games.length === 1 && <OtherLog />}
    </>
  );
}

export function ReviewView(): JSX.Element {
  const [shown, asked] = [game.value, judged.value?.question];
  const id = judged.value?.id;
  const review = useAnswer(async () => (asked && shown ? { ...(await referee.review(asked)), id } : null), asked);
  return (
    <>
      <h1 class={shown ? "unseen" : "narrow"} tabIndex={-1}>
        {say("Разбор", "What happened")}
      </h1>
      <Series />
      {shown && review.value && review.value.id === id && <Ruling shown={shown} review={review.value} />}
      {(!asked || (shown && !review.value && !review.trouble)) && (
        <p class="awaited">{say("Судья разбирает партию…", "The referee is going through the game…")}</p>
      )}
      {review.trouble && <p class="note error">{sentence(review.trouble)}</p>}
      {asked && !shown && (
        <div class="card stack narrow">
          <p>
            {say(
              "Разбирать пока нечего. Вставьте запись партии или перерисуйте листки.",
              "There is no game yet. Paste its record, or copy the sheets.",
            )}
          </p>
          <div class="row">
            <Button icon="record" does="">
              {say("Вставить запись", "Paste a record")}
            </Button>
            <Button icon="sheets" does="sheets">
              {say("Перерисовать листки", "Copy the sheets")}
            </Button>
          </div>
        </div>
      )}
    </>
  );
}
