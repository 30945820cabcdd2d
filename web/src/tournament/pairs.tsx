// One round: who plays whom, and how each game ended.

import { type JSX, render } from "preact";
import { useState } from "preact/hooks";
import { say } from "../device/settings";
import { Button } from "../parts/controls";
import { printDocument } from "../parts/printing";
import { href, step } from "../state/route";
import {
  type Book,
  change,
  freshRound,
  isOpen,
  type Listed,
  pair,
  playersOf,
  type Result,
  type Round,
  setResult,
  titleOf,
} from "./book";
import { Outcome, resultInWords } from "./outcome";
import { openQuarrel } from "./quarrel";

const roundName = ({ number }: Round): string =>
  number === null ? say("Партии", "Games") : say(`Тур ${number}`, `Round ${number}`);

const byeLine = (name: string): string =>
  say(`Без пары, получает очко: ${name}`, `No opponent, and gets a point: ${name}`);

const PRINTED = `@page { size: A4; margin: 14mm } body { font: 13pt system-ui, sans-serif; overflow-wrap: anywhere }
  table { width: 100%; border-collapse: collapse } tr { height: 10mm; break-inside: avoid }
  td, th { padding: 0 2mm; border: 1px solid } :is(td, th):is(:first-child, :last-child) { width: 18mm; text-align: center }`;

function printPairs(book: Book, round: Round): void {
  const body = document.createElement("body");
  const headings = say("Стол|Стреляет первым|Соперник|Итог", "Desk|Shoots first|Opponent|Result").split("|");
  const rows = round.games.map(({ players }, at) => [at + 1, ...(players ?? ["", ""]), ""]);
  render(
    <>
      <h1>
        {titleOf(book)}. {roundName(round)}
      </h1>
      <table>
        <thead>
          <tr>
            {headings.map((heading) => (
              <th key={heading}>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((cells) => (
            <tr key={cells[0]}>
              {cells.map((cell, at) => (
                <td key={at}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {round.byes.map((name) => (
        <p key={name}>{byeLine(name)}</p>
      ))}
    </>,
    body,
  );
  printDocument(`<style>${PRINTED}</style>${body.outerHTML}`);
}

function Desk({ game, round, at }: { game: Listed; round: number; at: number }): JSX.Element {
  const [showsMore, setShowsMore] = useState(false);
  const { players, result, remark } = game;
  const desk = say(`Стол ${at + 1}`, `Desk ${at + 1}`);
  const alter = (what: string, how: (own: Listed, all: Round) => unknown): Promise<unknown> => {
    setShowsMore(false);
    return change(`${desk}, ${what}`, ({ rounds }) => {
      const all = rounds[round];
      if (all?.games[at] && String(all.games[at].players) === String(players)) how(all.games[at], all);
    });
  };
  const choose = (to: Result) => players && alter(resultInWords(players, to), (own) => setResult(own, to));
  const remove = (
    <Button icon="trash" once does={() => alter(say("удаление", "its removal"), (_, all) => all.games.splice(at, 1))}>
      {say("Убрать", "Remove")}
    </Button>
  );
  if (!players) {
    return (
      <li class="note warning stack">
        <label class="field">
          {say(
            "Строка не прочитана. Пишите так: Петя – Маша 1:0",
            "This line is unreadable. Write it as: Ann – Bob 1:0",
          )}
          <input
            value={remark}
            onChange={({ currentTarget: { value } }) => alter(value, (own) => Object.assign(own, { remark: value }))}
          />
        </label>
        {remove}
      </li>
    );
  }
  const isShown = result === "first" || result === "second" || result === "unplayed";
  const repeatsLine = result && remark.includes(players[0]);
  return (
    <li aria-label={`${desk}: ${players.join(" – ")}`}>
      <div class="caption">
        <span class={result ? "aside" : "unread"}>
          <b>{desk}</b> {!isShown && resultInWords(players, result)} {remark && !repeatsLine && <q>{remark}</q>}
        </span>
        <button type="button" class="button quiet" aria-expanded={showsMore} onClick={() => setShowsMore(!showsMore)}>
          {say("Спор и другое", "Quarrel, or more")}
        </button>
      </div>
      <Outcome players={players} result={result} choose={choose} />
      {showsMore && (
        <div class="more">
          <Button icon="sheets" does={() => openQuarrel(round, players, "sheets")}>
            {say("Сверить листки", "Check the sheets")}
          </Button>
          <Button icon="record" does={() => openQuarrel(round, players, "")}>
            {say("Проверить запись", "Check a record")}
          </Button>
          {(["void", "unplayed"] as const)
            .filter((own) => own !== result)
            .map((own) => (
              <Button key={own} does={() => choose(own)}>
                {resultInWords(players, own)}
              </Button>
            ))}
          {remove}
        </div>
      )}
    </li>
  );
}

/** Offers to pair the last round again, if nobody has played in it and it is not of those who are here. */
export function PairAnew({ book }: { book: Book }): JSX.Element | null {
  const last = freshRound(book);
  if (!last) return null;
  const paired = new Set(playersOf(last));
  if (book.entrants.every(({ names, absent }) => paired.delete(names[0]) !== absent) && paired.size === 0) return null;
  return (
    <Button look="primary" once does={() => pair(true)}>
      {say(`Составить пары тура ${last.number} заново`, `Pair round ${last.number} again`)}
    </Button>
  );
}

function NextRound({ book }: { book: Book }): JSX.Element {
  const waiting = book.rounds.flatMap((round, at) => round.games.filter(isOpen).map(() => at));
  return waiting.length > 0 ? (
    <p class="aside" role="status">
      <a href={href(`tournament/${waiting[0]}`)}>
        {say("Партий без итога", "Games with no result")}: {waiting.length}.
      </a>{" "}
      {say("Когда итог будет у всех, можно начать следующий тур.", "The next round can begin once every game has one.")}
    </p>
  ) : (
    <Button look="primary" icon="next" once does={() => pair(false)}>
      {say("Следующий тур", "The next round")}
    </Button>
  );
}

export function Pairs({ book }: { book: Book }): JSX.Element {
  const rounds = [...book.rounds.entries()].filter(([, { games, byes }]) => games.length + byes.length > 0);
  const [shown = 0, round] = rounds.find(([at]) => String(at) === step.value) ?? rounds.at(-1) ?? [];
  const absent = book.entrants.filter((own) => own.absent).map(({ names }) => names[0]);
  if (!round) return <NextRound book={book} />;
  const takeAway = () => change(roundName(round), (own) => freshRound(own) && own.rounds.pop());
  return (
    <>
      <div class="row spread">
        <h2>{roundName(round)}</h2>
        {rounds.length > 1 && (
          <nav class="rounds" aria-label={say("Туры", "Rounds")}>
            {rounds.map(([at, own]) => (
              <a
                key={at}
                href={href(`tournament/${at}`)}
                aria-label={roundName(own)}
                aria-current={at === shown ? "page" : undefined}
              >
                {own.number ?? "…"}
              </a>
            ))}
          </nav>
        )}
      </div>
      <p class="aside">
        {say(
          "Нажмите на победителя, ½ — ничья. Первый выстрел у того, кто слева.",
          "Tap the winner, or ½ for a draw. The one on the left shoots first.",
        )}
      </p>
      <ol class="card desks">
        {round.games.map((game, at) => (
          <Desk key={`${shown} ${at}`} game={game} round={shown} at={at} />
        ))}
        {round.byes.map((name) => (
          <li key={name} class="bye">
            {byeLine(name)}
          </li>
        ))}
      </ol>
      <NextRound book={book} />
      <PairAnew book={book} />
      <Button does="tournament/players">
        {absent.length > 0
          ? `${say("Отсутствуют", "Absent")}: ${absent.join(", ")}`
          : say("Кого нет?", "Who is absent?")}
      </Button>
      <Button icon="print" does={() => printPairs(book, round)}>
        {say("Распечатать пары", "Print the pairs")}
      </Button>
      {round === freshRound(book) && (
        <Button look="quiet" icon="trash" once does={takeAway}>
          {say("Убрать этот тур", "Take this round away")}
        </Button>
      )}
    </>
  );
}
