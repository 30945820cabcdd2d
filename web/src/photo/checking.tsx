// Asks about the squares that matter, one at a time, and then lets the ruling stand.

import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { say } from "../device/settings";
import { useAnswer } from "../parts/answer";
import { BoardPicture, Sign } from "../parts/board";
import { Button, Trouble } from "../parts/controls";
import { LastWord, UndoButtons } from "../parts/undo";
import { cellName } from "../referee/cells";
import type { Cell, Game } from "../referee/types";
import { edit } from "../state/desk";
import { stay } from "../state/route";
import { readingOf, sheetOf } from "./album";
import { gridTitle } from "./card";
import { straightened } from "./picture";
import { confirm, confirmed, type Question, questionsOn } from "./questions";
import { type Content, cellsOf, entered, entering, type Field, marksOf } from "./squares";

interface Asked {
  game: Game;
  field: Field;
}

function answers({ grid }: Field): [string, Content][] {
  const all: [string, Content][] = [
    [say("Пусто", "Nothing"), { isDeck: false, mark: null }],
    [say("Точка", "A dot"), { isDeck: false, mark: "miss" }],
    [say("Крестик", "A cross"), { isDeck: false, mark: "hit" }],
    [say("Корабль", "A ship"), { isDeck: true, mark: null }],
    [say("Корабль с точкой", "A ship with a dot"), { isDeck: true, mark: "miss" }],
    [say("Корабль с крестиком", "A ship with a cross"), { isDeck: true, mark: "hit" }],
  ];
  return all.filter(([, { isDeck }]) => grid === "fleet" || !isDeck);
}

function OneSquare({ game, field, cell }: Asked & { cell: Cell }): JSX.Element {
  const [[column, row], name] = [cell, cellName(cell, game.sides[field.seat].letters)];
  const [photo, reading] = [sheetOf(field.seat)?.photo, readingOf(game, field)];
  const closeUp = useMemo(
    () => photo && reading && straightened(photo, reading, [column - 1, row - 1], [column + 1, row + 1], 160),
    [reading, column, row],
  );
  const answer = async (content: Content): Promise<void> => {
    await edit(`${say("клетка", "the square")} ${name} (${game.players[field.seat]})`, (shown) =>
      entering(shown, field, [[cell, content]]),
    );
    confirm(field, [[cell, content]]);
  };
  return (
    <>
      <h2 aria-live="polite">{say(`Что нарисовано в клетке ${name}?`, `What is drawn on ${name}?`)}</h2>
      {closeUp ? (
        <div class="close-up">
          <img src={closeUp} alt={say(`Клетка ${name} на снимке`, `${name} in the photo`)} />
        </div>
      ) : (
        <p>{say("Посмотрите на листок.", "Look at the sheet.")}</p>
      )}
      <div class="contents">
        {answers(field).map(([label, content]) => (
          <Button key={label} once does={() => answer(content)}>
            <i class={content.isDeck ? "hulled" : ""}>{content.mark && <Sign mark={content.mark} />}</i>
            {label}
          </Button>
        ))}
      </div>
    </>
  );
}

function WholeGrid({ game, field }: Asked): JSX.Element {
  const { fleet, letters } = game.sides[field.seat];
  const squares = cellsOf(game.rules.board).map((cell): [Cell, Content] => [cell, entered(game, field, cell)]);
  return (
    <>
      <h2 aria-live="polite">{say("На листке всё так же?", "Is it all the same on the sheet?")}</h2>
      <BoardPicture
        label={gridTitle(field.grid)}
        letters={letters}
        rows={game.rules.board.rows}
        ships={field.grid === "fleet" ? (fleet ?? []) : []}
        marks={marksOf(game, field)}
        under={readingOf(game, field)?.picture}
      />
      <div class="row">
        <Button once does={() => confirm(field, squares)}>
          {say("Да, всё так же", "Yes, all the same")}
        </Button>
        <Button does={`sheets/${field.seat + 1}`}>{say("Нет, исправить", "No, correct it")}</Button>
      </div>
    </>
  );
}

function Asking({ game, question, left }: { game: Game; question: Question; left: number }): JSX.Element {
  const { cell, ...field } = question;
  const card = useRef<HTMLElement>(null);
  // On a phone, the last answers would lie under the bars at the foot of the screen.
  useEffect(() => void card.current?.scrollIntoView({ block: "nearest" }), [JSON.stringify(question)]);
  return (
    <section class="card stack checking" ref={card}>
      <p>
        <b>{`${say("Листок", "Sheet")}: ${game.players[field.seat]}`}</b>
        {` · ${gridTitle(field.grid)} · ${say("осталось вопросов", "questions left")}: ${left}`}
      </p>
      {cell ? <OneSquare game={game} field={field} cell={cell} /> : <WholeGrid game={game} field={field} />}
    </section>
  );
}

export function Checking({ game }: { game: Game }): JSX.Element {
  const subject = useMemo(() => [game, confirmed.value], [game, confirmed.value]);
  const { value, trouble, isFresh } = useAnswer(() => questionsOn(game), subject);
  const [question] = value?.questions ?? [];
  const closing = isFresh && !question ? value?.closing : undefined;
  useEffect(() => {
    if (!game.isUnchecked) stay("review");
    else if (closing) void edit(say("сверка листков", "the checking of the sheets"), closing);
  }, [closing, game.isUnchecked]);
  return (
    <div class="stack narrow">
      <Trouble words={trouble} />
      {value && question && <Asking game={value.checked} question={question} left={value.questions.length} />}
      <Button look="quiet" does="review">
        {say("Рассудить без сверки", "Get the ruling unchecked")}
      </Button>
      <div class="undoing">
        <UndoButtons />
        <LastWord />
      </div>
    </div>
  );
}
