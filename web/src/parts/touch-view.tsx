// What the three touch views share: they need a game with two players, written tidily.

import type { JSX } from "preact";
import { say } from "../device/settings";
import type { Game } from "../referee/types";
import { sentence } from "../referee/words";
import { editing, game, judged } from "../state/desk";
import { take } from "../state/history";
import { go, openId, stay, step, view } from "../state/route";
import { openText, text } from "../state/shelf";
import { useAnswer } from "./answer";
import { Button, Heading, toHeading } from "./controls";
import { Setup } from "./setup";

function toBeginning(): void {
  stay(view.peek());
  toHeading();
}

function startAnew(): void {
  openText("", { address: view.peek() });
  toHeading();
}

/** Offers a new game and, if the open one can be written out tidily, going on with that. */
function Fork({ shown, canGoOn }: { shown: Game | null; canGoOn: boolean }): JSX.Element {
  const tidy = useAnswer(
    async () => (canGoOn ? editing(shown, [], say("переписывание начисто", "the tidying")) : null),
    shown,
  );
  const written = tidy.isFresh && tidy.value;
  return (
    <div class="card stack narrow">
      <p>
        {say("Сейчас открыта другая запись", "Another record is open")}
        {shown ? `: ${shown.reading.replace(/\.$/, "")}. ` : ". "}
        {say("Она останется в «Партиях».", "It will stay in “Games”.")}
      </p>
      <Button icon="plus" look="primary" does={startAnew}>
        {say("Начать новую партию", "Start a new game")}
      </Button>
      {written && (
        <Button does={() => take(written)}>
          {say("Переписать эту начисто и продолжить", "Tidy this one and go on with it")}
        </Button>
      )}
      {tidy.trouble && <p class="aside">{sentence(tidy.trouble)}</p>}
    </div>
  );
}

interface TouchViewProps {
  title: string;
  hint: string;
  asksFirst: boolean;
  suits?: (game: Game) => boolean;
  Body: (props: { game: Game }) => JSX.Element;
}

export function TouchView({ title, hint, asksFirst, suits, Body }: TouchViewProps): JSX.Element {
  const isBlank = text.value.trim() === "";
  // The ruling on a blank record says nothing of the text that has just filled it.
  const isJudged = Boolean(judged.value?.question.text);
  const shown = isJudged && !isBlank ? game.value : null;
  const isSuited = shown !== null && shown.recordsDiffer === undefined && (suits?.(shown) ?? true);
  const ready = isSuited && shown.isPlain ? shown : null;
  const isSettingUp = isBlank || (ready !== null && step.value === "rules");
  const inPlay = isSettingUp ? null : ready;
  return (
    <div class={inPlay ? "stack" : "stack narrow"}>
      <Heading title={title} hint={inPlay ? undefined : hint}>
        {inPlay && (
          <>
            <Button look="quiet" does={() => go(`${view.peek()}/rules`)}>
              {say("Правила", "Rules")}
            </Button>
            <Button look="quiet" icon="plus" does={startAnew}>
              {say("Новая", "New")}
            </Button>
          </>
        )}
      </Heading>
      {isSettingUp && <Setup key={`setup ${openId.value}`} game={ready} asksFirst={asksFirst} onDone={toBeginning} />}
      {isJudged && !isBlank && !ready && <Fork shown={shown} canGoOn={isSuited} />}
      {inPlay && <Body key={openId.value} game={inPlay} />}
    </div>
  );
}
