// Sealing a fleet before play, and checking the opponent's seal after it.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { language, say } from "../device/settings";
import { useAnswer } from "../parts/answer";
import { BoardPicture } from "../parts/board";
import { Button, Sendable } from "../parts/controls";
import { FleetBoard, layoutFaults } from "../parts/fleet";
import { TouchView } from "../parts/touch-view";
import { sentence } from "../parts/verdict";
import { entriesOf, ownLine, writeFleet } from "../record/edits";
import { DIGITS } from "../record/hidden";
import { SEATS } from "../record/notation";
import { judgeAlone, referee } from "../referee/client";
import type { Game, Seat, Ship } from "../referee/types";
import { edit } from "../state/desk";
import { stay, step } from "../state/route";
import { draft, keepSealed, type Secret, sealedBy, setDraft } from "../state/secrets";

interface SeatProps {
  game: Game;
  seat: Seat;
}

/** Puts a fleet and its key into the record, for the referee to check against the seal. */
export function unseal(seat: Seat, ships: Ship[], key: string): Promise<unknown> {
  return edit((game) => writeFleet(entriesOf(game), game, seat, ships).set("key", game.players[seat], key).toString());
}

function writeSeal(seat: Seat, seal: string | null): Promise<unknown> {
  return edit((game) => entriesOf(game).set("seal", game.players[seat], seal).toString());
}

/** A record of one layout under the game's rules, with nothing else in it. */
function layout(game: Game, seat: Seat, ships: Ship[]) {
  const kinds = ["players", "rules", "board", "ships", "touching", "bends", "columns"];
  return writeFleet(
    entriesOf(game).keep(({ kind }) => kinds.includes(kind)),
    game,
    seat,
    ships,
  );
}

function Drawing({ game, seat }: SeatProps): JSX.Element {
  const ships = draft(seat);
  const text = layout(game, seat, ships).toString();
  const checked = useAnswer(() => judgeAlone(text), text);
  const faults = layoutFaults(checked.value, seat);
  const sealIt = async (): Promise<void> => {
    const made = await referee.seal(
      { text, game: 0, language: language.peek() },
      crypto.getRandomValues(new Uint8Array(16)),
    );
    keepSealed({ ships, ...made });
    await writeSeal(seat, made.seal);
    stay("seal");
    setDraft(seat, []);
  };
  return (
    <section class="card stack narrow">
      <h2>{`${say("Флот", "Fleet")}: ${game.players[seat]}`}</h2>
      <p class="aside">{say("Рисуйте так, чтобы соперник не видел.", "Draw it where your opponent cannot see.")}</p>
      <FleetBoard
        game={game}
        seat={seat}
        ships={checked.value?.sides[seat].fleet ?? []}
        faults={faults}
        onDraw={(change) => setDraft(seat, change(draft(seat)))}
      />
      <Button
        icon="seal"
        look="primary"
        disabled={!checked.isFresh || ships.length === 0 || faults.length > 0}
        does={sealIt}
      >
        {say("Запечатать", "Seal it")}
      </Button>
    </section>
  );
}

interface PasteProps {
  label: string;
  button: string;
  /** Throws a sentence if the text will not do. */
  take: (pasted: string) => Promise<unknown>;
}

function Paste({ label, button, take }: PasteProps): JSX.Element {
  const [pasted, setPasted] = useState("");
  const [trouble, setTrouble] = useState("");
  return (
    <div class="stack">
      <label class="field">
        {label}
        <textarea
          rows={2}
          spellcheck={false}
          value={pasted}
          onInput={({ currentTarget }) => setPasted(currentTarget.value)}
        />
      </label>
      {trouble && (
        <p class="note error" role="alert">
          {trouble}
        </p>
      )}
      <Button disabled={!pasted.trim()} does={() => take(pasted).catch((error: Error) => setTrouble(error.message))}>
        {button}
      </Button>
    </div>
  );
}

/** The one seal or key in a message, apart from a seal that is known already. */
function digitsIn(pasted: string, known: string | null): string {
  const found = new Set(pasted.toLowerCase().match(new RegExp(DIGITS, "g")));
  const [digits, ...more] = [...found].filter((one) => one !== known);
  if (digits && more.length === 0) return digits;
  throw new Error(
    say(
      "Здесь должна быть ровно одна строка из 32 цифр и латинских букв. Скопируйте сообщение ещё раз.",
      "There must be exactly one run of 32 figures and letters here. Copy the message again.",
    ),
  );
}

function Unsealed({ game, seat }: SeatProps): JSX.Element {
  if (game.calls > 0)
    return (
      <p class="aside">
        {say("Печати нет. Её ставят до первого выстрела.", "There is no seal. It is made before the first shot.")}
      </p>
    );
  return (
    <>
      <Button icon="seal" look="primary" does={`seal/${seat + 1}`}>
        {say("Запечатать флот", "Seal the fleet")}
      </Button>
      <details>
        <summary>{say("Мне прислали печать", "The seal was sent to me")}</summary>
        <Paste
          label={say("Вставьте сообщение с печатью", "Paste the message with the seal")}
          button={say("Сохранить печать", "Keep the seal")}
          take={async (pasted) => writeSeal(seat, digitsIn(pasted, null))}
        />
      </details>
    </>
  );
}

function SealedHere({ game, seat, secret }: SeatProps & { secret: Secret }): JSX.Element {
  const [isShown, setShown] = useState(false);
  const { name, letters } = game.sides[seat];
  const seal = entriesOf(game).keep(({ kind, owner }) => kind === "seal" && owner === name);
  const disclosure = layout(game, seat, secret.ships).set("key", name, secret.key);
  return (
    <>
      <p>
        {say(
          "Флот запечатан. Отправьте сопернику печать до первого выстрела: корабли по ней не узнать.",
          "The fleet is sealed. Send the seal before the first shot: it does not give the ships away.",
        )}
      </p>
      <Sendable label={say("Печать", "Seal")} text={seal.toString().trim()} />
      <hr />
      <p class="aside">
        {say(
          "Ключ хранится только на этом устройстве. Покажите его после игры.",
          "The key is kept on this device only. Show it after the game.",
        )}
      </p>
      <Button icon="key" does={() => setShown(!isShown)}>
        {isShown
          ? say("Спрятать ключ и флот", "Hide the key and the fleet")
          : say("Показать ключ и флот", "Show the key and the fleet")}
      </Button>
      {isShown && (
        <>
          <BoardPicture
            label={`${say("Флот", "Fleet")}: ${name}`}
            letters={letters}
            rows={game.rules.board.rows}
            ships={secret.ships}
          />
          <Sendable
            label={say("Ключ и флот", "The key and the fleet")}
            text={disclosure.toString().replaceAll("\n\n", "\n").trim()}
          />
          <Button does={() => unseal(seat, secret.ships, secret.key)}>
            {say("Вписать их в запись", "Put them in the record")}
          </Button>
        </>
      )}
    </>
  );
}

function SealedElsewhere({ game, seat, seal }: SeatProps & { seal: string }): JSX.Element {
  const check = async (pasted: string): Promise<unknown> => {
    const key = digitsIn(pasted, seal);
    const sent = (await judgeAlone(pasted))?.sides.flatMap(({ fleet }) => (fleet ? [fleet] : [])) ?? [];
    const ships = sent.length === 1 ? sent[0] : game.sides[seat].fleet;
    if (ships) return unseal(seat, ships, key);
    throw new Error(
      say(
        "Ключ есть, а флота нет. Вставьте и строку с кораблями.",
        "There is a key but no fleet. Paste the line with the ships too.",
      ),
    );
  };
  return (
    <>
      <p>
        {say("Печать сохранена: ", "The seal is kept: ")}
        <code>{seal}</code>
      </p>
      <Paste
        label={say(
          "После игры вставьте присланные ключ и флот",
          "After the game, paste the key and the fleet that were sent",
        )}
        button={say("Проверить", "Check")}
        take={check}
      />
      {game.calls === 0 && (
        <Button look="quiet" icon="trash" does={() => writeSeal(seat, null)}>
          {say("Убрать печать", "Remove the seal")}
        </Button>
      )}
    </>
  );
}

function SealCard({ game, seat }: SeatProps): JSX.Element {
  const seal = ownLine(game, "seal", seat);
  const secret = sealedBy(seal);
  const { holds, message: proof } = game.sides[seat].seal ?? {};
  const isOpened = ownLine(game, "key", seat) !== null;
  const findings = game.findings.filter(({ code, player }) => isOpened && player === seat && code.includes("seal"));
  return (
    <section class="card stack" aria-label={game.players[seat]}>
      <h2>{game.players[seat]}</h2>
      <div role="status" class="stack">
        {holds && <p class="note good">{proof}</p>}
        {findings.map(({ message, remedy, severity }) => (
          <p key={message} class={`note ${severity}`}>
            {sentence(message)} {remedy}
          </p>
        ))}
      </div>
      {seal === null && <Unsealed game={game} seat={seat} />}
      {secret && <SealedHere game={game} seat={seat} secret={secret} />}
      {seal !== null && !secret && !holds && <SealedElsewhere game={game} seat={seat} seal={seal} />}
    </section>
  );
}

const purpose = (): string =>
  say(
    "Печать докажет, что корабли не двигали. До игры отправьте сопернику печать, после игры — ключ и флот.",
    "A seal proves that no ship was moved. Send your opponent the seal before the game, and the key and the fleet after it.",
  );

function Body({ game }: { game: Game }): JSX.Element {
  const drawing = SEATS.find((seat) => step.value === String(seat + 1) && ownLine(game, "seal", seat) === null);
  if (drawing !== undefined && game.calls === 0) return <Drawing game={game} seat={drawing} />;
  return (
    <>
      <p class="aside">{purpose()}</p>
      <div class="columns">
        {SEATS.map((seat) => (
          <SealCard key={seat} game={game} seat={seat} />
        ))}
      </div>
      <div class="row spread">
        <Button icon="score" does="score">
          {say("Вести счёт", "Keep score")}
        </Button>
      </div>
    </>
  );
}

export function SealView(): JSX.Element {
  return <TouchView title={say("Печать", "Seal")} hint={purpose()} asksFirst Body={Body} />;
}
