// A tournament: its pairs, its table and its players.

import "./tournament.css";

import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { say } from "../device/settings";
import { useAnswer } from "../parts/answer";
import { Heading, Trouble } from "../parts/controls";
import { stopPrinting } from "../parts/printing";
import { LastWord, UndoButtons } from "../parts/undo";
import { href, step, view } from "../state/route";
import { describe, openId, openKept, text } from "../state/shelf";
import { type Book, readBook, titleOf } from "./book";
import { Pairs } from "./pairs";
import { Players } from "./players";
import { Start } from "./start";
import { Table } from "./table";

function Tournament({ book }: { book: Book }): JSX.Element {
  const [title, players, round] = [titleOf(book), book.entrants.length, book.rounds.at(-1)?.number];
  const outcome = `${say("Игроков", "Players")}: ${players}${round ? say(`, тур ${round}`, `, round ${round}`) : ""}`;
  useEffect(() => describe({ title, outcome }), [title, outcome]);
  useEffect(() => stopPrinting, []);
  const tabs = { "": say("Пары", "Pairs"), table: say("Таблица", "Table"), players: say("Игроки", "Players") };
  const tab = view.value === "send" ? "send" : Object.hasOwn(tabs, step.value) ? step.value : "";
  return (
    <div class="narrow stack tournament">
      <Heading title={title}>
        <UndoButtons isBrief />
      </Heading>
      <nav class="tabs" aria-label={say("Турнир", "Tournament")}>
        {Object.entries(tabs).map(([own, label]) => (
          <a key={own} href={href(`tournament/${own}`)} aria-current={own === tab ? "page" : undefined}>
            {label}
          </a>
        ))}
      </nav>
      <LastWord />
      {tab === "" && <Pairs book={book} />}
      {tab === "players" && <Players book={book} />}
      {(tab === "table" || tab === "send") && <Table book={book} isRanked={tab === "table"} />}
    </div>
  );
}

function Kept(): JSX.Element {
  const { value, trouble } = useAnswer(() => readBook(text.value), text.value);
  if (value) return <Tournament book={value} />;
  return (
    <Trouble words={value === null ? say("В этом тексте нет турнира.", "This text holds no tournament.") : trouble} />
  );
}

export function TournamentView(): JSX.Element {
  return openKept.value?.kind === "tournament" ? <Kept key={openId.value} /> : <Start />;
}
