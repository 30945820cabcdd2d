// Sending and keeping: a link, files, and sheets to print.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { say } from "../device/settings";
import { useAnswer } from "../parts/answer";
import { Button, Heading, Sendable, Trouble } from "../parts/controls";
import { printDocument, stopPrinting } from "../parts/printing";
import { useRulesForm } from "../parts/rules";
import { about, referee } from "../referee/client";
import type { Game, Question } from "../referee/types";
import { game, judged } from "../state/desk";
import { saveFile } from "../state/files";
import { makeLink } from "../state/link";
import { step } from "../state/route";

interface RecordProps {
  shown: Game;
  asked: Question;
}

function momentInWords(moment: string): string {
  const [, kind, number] = /^(shot|call|finding)=(\d+)$/.exec(moment) ?? [];
  if (kind === "finding") return say("Она откроет разбор на этой ошибке.", "It opens the review at this fault.");
  return kind ? say(`Она откроет разбор на ходе ${number}.`, `It opens the review at move ${number}.`) : "";
}

function Outgoing({ shown, asked, withholds }: RecordProps & { withholds: boolean }): JSX.Element {
  const outgoing = async (): Promise<Question> => (withholds ? { ...asked, text: await referee.share(asked) } : asked);
  // Without the fleets, a record has other findings.
  const moment = withholds && step.value.startsWith("finding") ? "" : step.value;
  const address = moment ? `review/${moment}` : shown.status === "unfinished" ? "" : "review";
  const link = useAnswer(async () => makeLink((await outgoing()).text, address, asked.game), address + asked.text);
  const fairCopy = async (): Promise<string> => {
    const sent = await outgoing();
    // What cannot be tidied is still worth keeping.
    return withholds ? sent.text : referee.tidy(sent).catch(() => sent.text);
  };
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
                "Запись — в самой ссылке. Её увидит только тот, кому вы её отправите.",
                "The record is inside the link. Only those whom you send it to can see it.",
              )}{" "}
          {momentInWords(moment)}
        </p>
        {link.isFresh && link.value && (
          <Sendable label={say("Ссылка на партию", "The link to the game")} text={link.value} />
        )}
        <Trouble words={link.trouble} />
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
        <Button icon="save" does={async () => saveFile(`${name}.txt`, "text/plain", await fairCopy())}>
          {say("Сохранить запись начисто", "Save the tidy record")}
        </Button>
      </section>
    </div>
  );
}

function OpenRecord({ isOver, ...record }: RecordProps & { isOver: boolean }): JSX.Element {
  const [sendsAll, setSendsAll] = useState(false);
  const withholds = !isOver && !sendsAll;
  return (
    <>
      {!isOver && (
        <div class={`note stack ${sendsAll ? "error" : "warning"}`}>
          <p role="status">
            {sendsAll
              ? say(
                  "Отправится всё: корабли, ключи и заметки. Соперник их увидит.",
                  "Everything is sent: the ships, the keys and the notes. Your opponent will see them.",
                )
              : say(
                  "Партия, возможно, ещё идёт. Поэтому отправятся только игроки, правила, печати и выстрелы — без кораблей, ключей и заметок.",
                  "The game may still be on. So only the players, rules, seals and shots are sent: no ships, keys or notes.",
                )}
          </p>
          <label class="tick">
            <input type="checkbox" checked={sendsAll} onChange={() => setSendsAll(!sendsAll)} />
            {say("Скрывать уже нечего, отправить всё", "Nothing is secret any more: send it all")}
          </label>
        </div>
      )}
      <Outgoing key={withholds} {...record} withholds={withholds} />
    </>
  );
}

function Handout({ shown }: { shown: Game | null }): JSX.Element {
  const rules = useRulesForm(shown, ["bare"]);
  const print = async (): Promise<void> => {
    const text = await referee.edit(about(shown?.text ?? ""), await rules.edits());
    printDocument(await referee.handout(text));
  };
  return (
    <section class="card stack">
      <h2>{say("Листки для игры", "Sheets to play on")}</h2>
      <p class="aside">
        {say(
          "Две страницы А4: пустые поля с правилами и пример партии.",
          "Two A4 pages: blank boards with the rules, and an example game.",
        )}
      </p>
      {rules.fields}
      <Button icon="print" does={print}>
        {say("Распечатать", "Print")}
      </Button>
    </section>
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
      {shown && ruled && (
        <OpenRecord
          key={ruled.id}
          shown={shown}
          asked={ruled.question}
          isOver={ruled.games.every((own) => own.isOver)}
        />
      )}
      <div class="columns">{ruled && <Handout key={ruled.id} shown={shown} />}</div>
    </>
  );
}
