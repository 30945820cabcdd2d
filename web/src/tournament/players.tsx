// Who is in the tournament, and who is here today.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { say } from "../device/settings";
import { Button, Paste } from "../parts/controls";
import { type Book, change, type Entrant, playersOf, rewriteBook, writeBook } from "./book";
import { PairAnew } from "./pairs";
import { SystemChoice } from "./start";

function rename({ entrants, rounds }: Book, at: number, name: string): void {
  const [old = "", ...others] = entrants[at]?.names ?? [];
  const renamed = (own: string): string => (own === old ? name : own);
  Object.assign(entrants[at] ?? {}, { names: [name, ...others] });
  for (const round of rounds) {
    round.byes = round.byes.map(renamed);
    for (const game of round.games) game.players &&= [renamed(game.players[0]), renamed(game.players[1])];
  }
}

function Player({ entrant, at, hasGames }: { entrant: Entrant; at: number; hasGames: boolean }): JSX.Element {
  const [isEdited, setEdited] = useState(false);
  const [name] = entrant.names;
  const mark = (absent: boolean) => change(name, ({ entrants }) => Object.assign(entrants[at] ?? {}, { absent }));
  return (
    <li>
      <label class="tick">
        <input type="checkbox" checked={!entrant.absent} onChange={() => mark(!entrant.absent)} />
        <span>
          {at + 1}. {name} {entrant.absent && <small>{say("отсутствует", "absent")}</small>}
        </span>
      </label>
      <Button look="quiet" label={`${say("Изменить", "Change")}: ${name}`} does={() => setEdited(!isEdited)}>
        {say("Изменить", "Change")}
      </Button>
      {isEdited && (
        <div class="stack">
          <label class="field">
            {say("Имя", "Name")}
            <input
              defaultValue={name}
              onChange={({ currentTarget: { value } }) => change(name, (book) => rename(book, at, value))}
            />
          </label>
          {!hasGames && (
            <Button icon="trash" once does={() => change(name, ({ entrants }) => entrants.splice(at, 1))}>
              {say("Убрать из списка", "Take off the list")}
            </Button>
          )}
        </div>
      )}
    </li>
  );
}

export function Players({ book }: { book: Book }): JSX.Element {
  const begun = book.rounds.filter(({ games }) => games.some(({ result }) => result !== "unplayed"));
  const played = new Set(begun.flatMap(playersOf));
  const set = (what: string, fields: Partial<Book>) => change(what, (own) => Object.assign(own, fields));
  const enter = (list: string) =>
    rewriteBook(
      say("новые игроки", "the new players"),
      () => {},
      (own) => writeBook(own, list),
    );
  return (
    <>
      <p class="aside">
        {say(
          "Снимите галочку с тех, кого нет: они не попадут в следующие пары.",
          "Untick whoever is away, and the next pairs will leave them out.",
        )}
      </p>
      <ul class="card list entrants">
        {book.entrants.map((entrant, at) => (
          <Player key={entrant.names[0]} entrant={entrant} at={at} hasGames={played.has(entrant.names[0])} />
        ))}
      </ul>
      <div class="pinned stack">
        <PairAnew book={book} />
      </div>
      <div class="card stack">
        <Paste
          key={book.entrants.length}
          label={say("Новые игроки", "New players")}
          button={say("Добавить", "Add")}
          take={enter}
        />
        <hr />
        <label class="field">
          {say("Название турнира", "The tournament's name")}
          <input
            key={book.event}
            defaultValue={book.event}
            onChange={({ currentTarget: { value } }) => set(say("название", "the name"), { event: value })}
          />
        </label>
        <SystemChoice value={book.system} onChange={(system) => set(say("система", "the system"), { system })} />
      </div>
    </>
  );
}
