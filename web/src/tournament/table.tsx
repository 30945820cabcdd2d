// The standings, and the ways to pass them on.

import type { JSX } from "preact";
import { language, say } from "../device/settings";
import { useAnswer } from "../parts/answer";
import { Button, Sendable, Trouble } from "../parts/controls";
import { printDocument } from "../parts/printing";
import { saveFile } from "../state/files";
import { makeLink } from "../state/link";
import { text } from "../state/shelf";
import { type Book, rank, type Standings, titleOf, writeBook } from "./book";

/** `2½` */
const inQuarters = (value: number): string =>
  `${Math.floor(value) || ""}${["", "¼", "½", "¾"][(value * 4) % 4]}` || "0";

function Ranking({ table }: Pick<Standings, "table">): JSX.Element {
  const unplayed = table.not_counted.filter(({ reason }) => reason === "unfinished").length;
  const apart = table.not_counted.filter(({ reason }) => reason !== "unfinished");
  return (
    <>
      <div class="card">
        <table class="standings">
          <thead>
            <tr>
              {say("№|Игрок|Очки|В–Н–П|Бергер", "#|Player|Points|W–D–L|Berger")
                .split("|")
                .map((heading) => (
                  <th key={heading} scope="col">
                    {heading}
                  </th>
                ))}
            </tr>
          </thead>
          <tbody>
            {table.players.map((row) => (
              <tr key={row.name} class={row.place === 1 && row.points > 0 ? "leader" : ""}>
                <td>{row.place}</td>
                <th scope="row">
                  {row.name}
                  {row.byes > 0 && <small>{say(`без пары: ${row.byes}`, `byes: ${row.byes}`)}</small>}
                </th>
                <td>
                  <b>{inQuarters(row.points)}</b>
                </td>
                <td class="aside">{[row.wins, row.draws, row.losses].join("–")}</td>
                <td class="aside">{inQuarters(row.sonneborn_berger)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {unplayed > 0 && (
        <p class="note advice">
          {say("Партий без итога", "Games with no result")}: {unplayed}.
        </p>
      )}
      {apart.length > 0 && (
        <ul class="note warning" aria-label={say("Не учтено", "Not counted")}>
          {apart.map(({ line, players, message }) => (
            <li key={line}>
              <b>{players?.join(" – ") ?? say("Не учтено", "Not counted")}</b>: {message}
            </li>
          ))}
        </ul>
      )}
      <p class="aside">
        {say(
          "В–Н–П — победы, ничьи и поражения. За победу и за тур без пары даётся очко, за ничью — ½. При равных очках выше тот, у кого меньше поражений; затем решают личные встречи и «Бергер» — очки побеждённых соперников и половина очков тех, с кем была ничья.",
          "W–D–L is wins, draws and losses. A win or a round with no opponent is a point, and a draw ½. Equal points are parted by fewer losses, then the games between those who tie, then “Berger”: the points of the opponents beaten, and half those of the ones who drew.",
        )}
      </p>
    </>
  );
}

/** Only the names and the results, whatever else the teacher has noted. */
function bare(book: Book): Book {
  const rounds = book.rounds.map(({ number, games, byes }) => ({
    number,
    games: games.filter(({ players }) => players).map((game) => ({ ...game, remark: "" })),
    byes,
    notes: [],
  }));
  return { ...book, entrants: book.entrants.map(({ names }) => ({ names: [names[0]], absent: false })), rounds };
}

export function Table({ book, isRanked }: { book: Book; isRanked: boolean }): JSX.Element {
  const standings = useAnswer(() => rank(text.value), language.value + text.value);
  const link = useAnswer(async () => makeLink(await writeBook(bare(book)), "tournament/table"), book);
  if (!standings.value) return <Trouble words={standings.trouble} />;
  const { table, html, csv } = standings.value;
  const files = [
    [say("Таблица файлом", "The table as a file"), "html", "text/html", html],
    [say("Таблица для Excel", "The table for Excel"), "csv", "text/csv", csv],
    [say("Весь турнир текстом", "The whole tournament as text"), "txt", "text/plain", text.value],
  ] as const;
  return (
    <>
      {isRanked && <Ranking table={table} />}
      <Button icon="print" does={() => printDocument(html)}>
        {say("Распечатать таблицу", "Print the table")}
      </Button>
      <section class="card stack">
        <h2>{say("Отправить родителям", "Send to parents")}</h2>
        <p class="aside">
          {location.protocol === "file:"
            ? say(
                "Страница открыта из файла, поэтому ссылка откроется только на этом устройстве. Другим отправьте таблицу файлом.",
                "This page was opened from a file, so the link works on this device only. Send others the table as a file.",
              )
            : say(
                "В ссылке — только имена и итоги на эту минуту. После следующего тура отправьте новую.",
                "The link holds only the names, and the results as they are now. Send a new one after the next round.",
              )}
        </p>
        {link.isFresh && link.value && (
          <Sendable label={say("Ссылка на таблицу", "The link to the table")} text={link.value} />
        )}
        <Trouble words={link.trouble} />
        {files.map(([label, extension, type, content]) => (
          <Button
            key={extension}
            icon="save"
            does={() => saveFile(`${titleOf(book).slice(0, 80)}.${extension}`, type, content)}
          >
            {label}
          </Button>
        ))}
      </section>
    </>
  );
}
