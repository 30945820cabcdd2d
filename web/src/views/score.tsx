// Keeping score while the game is played on paper.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { say } from "../device/settings";
import { Board, BoardPicture, focusSquare, Sign } from "../parts/board";
import { Button, Options } from "../parts/controls";
import { TouchView } from "../parts/touch-view";
import { UndoButtons } from "../parts/undo";
import { cellName, other, SEATS } from "../referee/cells";
import { about, referee } from "../referee/client";
import type { Answer, Cell, Game, Objection, Seat } from "../referee/types";
import { sentence } from "../referee/words";
import { edit, editing, inTurn } from "../state/desk";
import { lastWord, take } from "../state/history";
import { step } from "../state/route";
import { Ending, takeBackMove } from "./score-ending";

async function objectionTo(game: Game, call: [Seat, Cell, Answer]): Promise<Objection | null> {
  return referee.objection(await referee.edit(about(game.text), [{ call }]));
}

/** A call that is being entered, and why the referee has stopped it. */
interface Pending {
  cell: Cell;
  stop?: { objection: Objection; answer: Answer | null } | undefined;
}

function Answers({
  game,
  pending,
  onAnswer,
}: {
  game: Game;
  pending: Pending | null;
  onAnswer: (answer: Answer) => void;
}): JSX.Element {
  const isSilent = game.rules.sinking === "silent";
  const labels: [Answer, string][] = [
    ["miss", say("Мимо", "Miss")],
    ["hit", isSilent ? say("Попал", "Hit") : say("Ранил", "Hit")],
    ["sunk", say("Убил", "Sunk")],
  ];
  return (
    <div class="answers">
      {labels.slice(0, isSilent ? 2 : 3).map(([answer, label]) => (
        <button
          key={answer}
          type="button"
          class={`button ${answer}`}
          disabled={!pending || pending.stop?.answer === null}
          onClick={() => onAnswer(answer)}
        >
          <Sign mark={answer === "miss" ? "miss" : "hit"} /> {label}
        </button>
      ))}
    </div>
  );
}

function Resignation({ game }: { game: Game }): JSX.Element {
  const [seat, setSeat] = useState<Seat | null>(null);
  const resigns = (own: Seat): string => `${say("Сдаётся", "Resigns")}: ${game.players[own]}`;
  if (seat === null) {
    return (
      <div class="row links">
        {SEATS.map((own) => (
          <Button key={own} look="quiet" once does={() => setSeat(own)}>
            {resigns(own)}
          </Button>
        ))}
      </div>
    );
  }
  const [loser, winner] = [game.players[seat], game.players[other(seat)]];
  return (
    <div class="note warning stack" role="alert">
      <p>{say(`${loser} сдаётся, и побеждает ${winner}. Так?`, `${loser} resigns, and ${winner} wins. Is that so?`)}</p>
      <div class="row">
        <Button once does={() => edit(resigns(seat), [{ resigns: seat }])}>
          {say("Да, сдаётся", "Yes, resigns")}
        </Button>
        <Button does={() => setSeat(null)}>{say("Нет, играем дальше", "No, play on")}</Button>
      </div>
    </div>
  );
}

function Log({ game, shooter }: { game: Game; shooter: Seat }): JSX.Element {
  const { letters, taken, sunk } = game.sides[shooter];
  const label = `${say("Выстрелы", "Shots")}: ${game.players[other(shooter)]}`;
  return (
    <section class="card stack">
      <h2>{say("Ход партии", "The game so far")}</h2>
      {game.calls === 0 && (
        <p class="aside">
          {say(
            "Выстрелов ещё не было. Корабли остаются на бумаге до конца партии.",
            "No shots yet. The ships stay on paper until the game ends.",
          )}
        </p>
      )}
      <div class="so-far">
        <ol>
          {game.latest.map((caption) => (
            <li key={caption}>{caption}</li>
          ))}
        </ol>
        {game.calls > 0 && (
          <figure>
            <BoardPicture label={label} letters={letters} rows={game.rules.board.rows} ships={sunk} marks={taken} />
            <figcaption>{label}</figcaption>
          </figure>
        )}
      </div>
      <Resignation game={game} />
      <div class="row links">
        <Button look="quiet" does="score/end">
          {say("Закончить и открыть флоты", "Stop and show the fleets")}
        </Button>
      </div>
    </section>
  );
}

function Play({ game }: { game: Game }): JSX.Element {
  const [pending, setPending] = useState<Pending | null>(null);
  const [chosen, setChosen] = useState<Seat>(0);
  const shooter = game.next ?? chosen;
  const [{ name, letters }, target] = [game.sides[shooter], game.sides[other(shooter)]];

  const aim = (cell: Cell): unknown =>
    inTurn(async (now) => {
      const objection = now && (await objectionTo(now, [now.next ?? chosen, cell, "miss"]));
      setPending({ cell, stop: objection?.code === "repeated-shot" ? { objection, answer: null } : undefined });
    });
  const answer = (said: Answer, isInsisted = false): unknown =>
    inTurn(async (now) => {
      // A second tap on the answer finds the call already written.
      if (!now || !pending || now.calls !== game.calls) return;
      const call: [Seat, Cell, Answer] = [shooter, pending.cell, said];
      const objection = isInsisted ? null : await objectionTo(now, call);
      if (objection) return setPending({ ...pending, stop: { objection, answer: said } });
      const move = await editing(now, [{ call }], `${name}: ${cellName(pending.cell, letters)}`);
      // The answers are about to be disabled, and would drop the keyboard's focus.
      if (document.querySelector(".answering :focus-visible")) {
        focusSquare(document.querySelector<HTMLElement>('.play .square[tabindex="0"]'));
      }
      setPending(null);
      take(move);
    });
  const takeBack = pending ? () => setPending(null) : game.calls > 0 ? takeBackMove : null;

  const { stop } = pending ?? {};
  const refused = stop?.answer;
  const last = game.latest[0];
  return (
    <div class="columns">
      <section class={`card stack play seat-${shooter}`}>
        <div class="turn">
          <p role="status">
            <b>{say(`Стреляет ${name}`, `${name} shoots`) + (pending ? `: ${cellName(pending.cell, letters)}` : "")}</b>{" "}
            <small>
              {pending
                ? say("Что отвечает соперник?", "What is the answer?")
                : lastWord.value || (last ?? say("Коснитесь названной клетки", "Tap the square that is called"))}
            </small>
          </p>
          <UndoButtons isBrief takeBack={takeBack} />
        </div>
        {game.next === null && (
          <Options
            legend={say("Кто стреляет", "Who shoots")}
            look="bare"
            options={SEATS.map((seat) => [seat, game.players[seat]] as const)}
            value={chosen}
            onChange={setChosen}
          />
        )}
        <Board
          label={`${say("Выстрелы", "Shots")}: ${name}`}
          letters={letters}
          rows={game.rules.board.rows}
          ships={target.sunk}
          marks={target.taken}
          cleared={target.cleared}
          faults={stop && pending ? [pending.cell] : []}
          ringed={pending?.cell}
          onTouch={(cells) => cells.forEach(aim)}
        />
        <div class="answering stack">
          {stop && (
            <div class="note error stack" role="alert">
              <p>
                {sentence(stop.objection.message)}{" "}
                {refused
                  ? say("Проверьте ответ.", "Check the answer.")
                  : say("Назовите другую клетку.", "Call another square.")}
              </p>
              {refused && (
                <Button look="quiet" does={() => answer(refused, true)}>
                  {say("Всё равно записать", "Write it down anyway")}
                </Button>
              )}
            </div>
          )}
          <Answers game={game} pending={pending} onAnswer={answer} />
        </div>
      </section>
      <Log game={game} shooter={shooter} />
    </div>
  );
}

function Body({ game }: { game: Game }): JSX.Element {
  return game.status === "unfinished" && step.value === "" ? <Play game={game} /> : <Ending game={game} />;
}

export function ScoreView(): JSX.Element {
  return (
    <TouchView
      title={say("Счёт", "Score")}
      hint={say(
        "Играйте на бумаге, а здесь отмечайте клетку и ответ. Судья следит за очередью и сразу заметит повтор или невозможный ответ.",
        "Play on paper, and tap each square and its answer here. The referee keeps the turns, and stops a repeat or an impossible answer at once.",
      )}
      asksFirst
      suits={({ calls, sides }) => calls > 0 || sides.every(({ shotMarks }) => shotMarks.length === 0)}
      Body={Body}
    />
  );
}
