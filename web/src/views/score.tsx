// Keeping score while the game is played on paper.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { say } from "../device/settings";
import { Board, BoardPicture, Sign } from "../parts/board";
import { Button, Options } from "../parts/controls";
import { TouchView } from "../parts/touch-view";
import { sentence } from "../parts/verdict";
import { entriesOf, withCall, withoutLastMove } from "../record/edits";
import { cellName, other, SEATS } from "../record/notation";
import { judgeAlone } from "../referee/client";
import type { Answer, Cell, Finding, Game, Seat } from "../referee/types";
import { edit, inTurn, rewrite, withGame } from "../state/desk";
import { step } from "../state/route";
import { Ending } from "./score-ending";

/** What the referee has against a game's last call. */
async function objections(text: string): Promise<Finding[]> {
  const call = entriesOf({ text }).all.findLast(({ kind }) => kind === "call");
  const from = text.lastIndexOf(`\n${call?.word} `);
  const findings = (await judgeAlone(text))?.findings ?? [];
  return findings.filter(({ severity, range }) => severity === "error" && range[0] > from);
}

/** A call that is being entered, and why the referee has stopped it. */
interface Pending {
  cell: Cell;
  stop?: { finding: Finding; answer: Answer | null };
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

function Log({ game, shooter }: { game: Game; shooter: Seat }): JSX.Element {
  const resign = (): unknown => edit((now) => entriesOf(now).set("resigns", "", now.players[shooter]).toString());
  const { name, letters, taken, sunk } = game.sides[shooter];
  const label = `${say("Стреляет", "Shots by")}: ${game.players[other(shooter)]}`;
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
      <div class="row links">
        <Button look="quiet" does={resign}>{`${say("Сдаётся", "Resigns")}: ${name}`}</Button>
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
      const found = now ? await objections(withCall(now, now.next ?? chosen, cell, "miss")) : [];
      const finding = found.find(({ code }) => code === "repeated-shot");
      setPending({ cell, stop: finding && { finding, answer: null } });
    });
  const answer = (said: Answer, isInsisted = false): unknown =>
    inTurn(async (now) => {
      // A second tap on the answer finds the call already written.
      if (!now || !pending || now.calls !== game.calls) return;
      const text = withCall(now, shooter, pending.cell, said);
      const [finding] = isInsisted ? [] : await objections(text);
      setPending(finding ? { ...pending, stop: { finding, answer: said } } : null);
      if (!finding) rewrite(withGame(now, text));
    });
  const takeBack = (): unknown => {
    setPending(null);
    return pending ?? edit(withoutLastMove);
  };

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
                : (last ?? say("Коснитесь названной клетки", "Tap the square that is called"))}
            </small>
          </p>
          <Button icon="undo" look="quiet" disabled={!last && !pending} does={takeBack}>
            {say("Отменить", "Undo")}
          </Button>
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
                {sentence(stop.finding.message)}{" "}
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
