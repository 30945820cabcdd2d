// Sending and keeping: a link, files, and sheets to print.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { say } from "../device/settings";
import { useAnswer } from "../parts/answer";
import { Button, Heading, Sendable } from "../parts/controls";
import { printDocument, stopPrinting } from "../parts/printing";
import { sentence } from "../parts/verdict";
import { hasSecrets, withheld } from "../record/hidden";
import { referee } from "../referee/client";
import type { Game, Question, Summary } from "../referee/types";
import { game, judged, question } from "../state/desk";
import { saveFile } from "../state/files";
import { makeLink } from "../state/link";

interface RecordProps {
  shown: Game;
  games: Summary[];
  asked: Question;
}

function Outgoing({ shown, games, asked, withholds }: RecordProps & { withholds: boolean }): JSX.Element {
  const outgoing = async (): Promise<Question> =>
    withholds ? { ...asked, text: await withheld(asked, games) } : asked;
  const link = useAnswer(async () => makeLink(await outgoing(), shown.status === "unfinished" ? "" : "review"), asked);
  const name = `${say("Морской бой", "Battleship")} ${shown.players.join(" - ")}`.slice(0, 80);
  return (
    <div class="columns">
      <section class="card stack">
        <h2>{say("Ссылка", "A link")}</h2>
        <p class="aside">
          {location.protocol === "file:"
            ? say(
                "Страница открыта из файла, поэтому ссылка откроется только на этом устройстве. Другим отправьте файл с разбором.",
                "This page was opened from a file, so the link works on this device only. Send others the report.",
              )
            : say(
                "Вся запись — в самой ссылке. Её увидит только тот, кому вы её отправите.",
                "The whole record is inside the link. Only those whom you send it to can see it.",
              )}
        </p>
        {link.isFresh && link.value && (
          <Sendable label={say("Ссылка на партию", "The link to the game")} text={link.value} />
        )}
        {link.trouble && (
          <p class="note error" role="alert">
            {sentence(link.trouble)}
          </p>
        )}
      </section>
      <section class="card stack">
        <h2>{say("Файлы", "Files")}</h2>
        <p class="aside">
          {say(
            "Разбор откроется в любом браузере, даже без интернета. Запись можно снова открыть здесь.",
            "The report opens in any browser, even offline. The record can be opened here again.",
          )}
        </p>
        <Button
          icon="save"
          does={async () => saveFile(`${name}.html`, "text/html", await referee.report(await outgoing()))}
        >
          {say("Сохранить разбор", "Save the report")}
        </Button>
        <Button
          icon="save"
          does={async () => saveFile(`${name}.txt`, "text/plain", await referee.tidy(await outgoing()))}
        >
          {say("Сохранить запись начисто", "Save the tidy record")}
        </Button>
      </section>
    </div>
  );
}

function OpenRecord(props: RecordProps): JSX.Element {
  const [isOver, setOver] = useState(false);
  const isSecret = props.games.some((summary) => hasSecrets(summary, props.asked.text));
  return (
    <>
      {isSecret && (
        <div class="note warning stack">
          <p>
            {say(
              "Партия ещё идёт, поэтому корабли и ключи не попадут ни в ссылку, ни в файлы.",
              "The game is still on, so ships and keys stay out of the link and the files.",
            )}
          </p>
          <label class="tick">
            <input type="checkbox" checked={isOver} onChange={() => setOver(!isOver)} />
            {say("Скрывать уже нечего, отправить всё", "Nothing is secret any more: send it all")}
          </label>
        </div>
      )}
      <Outgoing key={isSecret && !isOver} {...props} withholds={isSecret && !isOver} />
    </>
  );
}

export function SendView(): JSX.Element {
  useEffect(() => stopPrinting, []);
  const [shown, ruled] = [game.value, judged.value];
  return (
    <>
      <Heading
        title={say("Отправить и сохранить", "Send and keep")}
        hint={shown?.reading ?? say("Партии пока нет, отправлять нечего.", "There is no game to send yet.")}
      />
      {shown && ruled && <OpenRecord key={ruled.id} shown={shown} games={ruled.games} asked={ruled.question} />}
      <div class="columns">
        <section class="card stack">
          <h2>{say("Листки для игры", "Sheets to play on")}</h2>
          <p class="aside">
            {say(
              "Две страницы А4: пустые поля с правилами и пример партии.",
              "Two A4 pages: blank boards with the rules, and an example game.",
            )}
          </p>
          <Button icon="print" does={async () => printDocument(await referee.handout(question.peek()))}>
            {say("Распечатать", "Print")}
          </Button>
        </section>
      </div>
    </>
  );
}
