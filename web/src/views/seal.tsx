// Sealing a fleet before play.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { say } from "../device/settings";
import { askToPersist } from "../device/storage";
import { useAnswer } from "../parts/answer";
import { BoardPicture } from "../parts/board";
import { Button, Sendable } from "../parts/controls";
import { FleetBoard, layoutFaults } from "../parts/fleet";
import { TouchView } from "../parts/touch-view";
import { LastWord, UndoButtons } from "../parts/undo";
import { SEATS } from "../referee/cells";
import { about, preview, referee } from "../referee/client";
import type { Edit, Game, Seat } from "../referee/types";
import { sentence } from "../referee/words";
import { edit } from "../state/desk";
import { saveFile } from "../state/files";
import { stay, step } from "../state/route";
import { draft, keepSealed, type Secret, sealedBy, setDraft } from "../state/secrets";
import { PasteSeal, SealedElsewhere, type SeatProps, unseal, Withdraw } from "./seal-check";

function Drawing({ game, seat }: SeatProps): JSX.Element {
  const ships = draft(seat);
  const checked = useAnswer(() => preview(game, ["bare", { fleet: [seat, ships] }]), JSON.stringify(ships));
  const faults = layoutFaults(checked.value, seat);
  const sealIt = async (): Promise<void> => {
    askToPersist();
    const made = await referee.seal(checked.value?.text ?? "", crypto.getRandomValues(new Uint8Array(16)));
    keepSealed({ ships, ...made, name: game.players[seat], isOnlyCopy: true });
    await edit(say("печать", "the seal"), [{ seal: [seat, made.seal] }]);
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
        ships={ships}
        faults={faults}
        onDraw={({ change }) => setDraft(seat, change(draft(seat)))}
      />
      <Button
        icon="seal"
        look="primary"
        once
        disabled={!checked.isFresh || !checked.value || ships.length === 0 || faults.length > 0}
        does={sealIt}
      >
        {say("Поставить печать", "Seal it")}
      </Button>
    </section>
  );
}

function Unsealed({ game, seat }: SeatProps): JSX.Element {
  return (
    <>
      {game.calls === 0 ? (
        <Button icon="seal" look="primary" does={`seal/${seat + 1}`}>
          {say("Запечатать флот", "Seal the fleet")}
        </Button>
      ) : (
        <p class="aside">
          {say("Печати нет. Её ставят до первого выстрела.", "There is no seal. It is made before the first shot.")}
        </p>
      )}
      <PasteSeal game={game} seat={seat} />
    </>
  );
}

type SecretProps = SeatProps & { secret: Secret };

/** The seal's line, and a record with all that opens it. */
async function messages({ game, seat, secret }: SecretProps): Promise<[seal: string, disclosure: string]> {
  const written = (...edits: Edit[]): Promise<string> =>
    referee.edit(about(game.text), ["bare", { seal: [seat, secret.seal] }, ...edits]);
  const [seal, disclosure] = [
    await written(),
    await written({ fleet: [seat, secret.ships] }, { key: [seat, secret.key] }),
  ];
  return [seal.trim().split("\n").at(-1) ?? "", disclosure.replaceAll("\n\n", "\n").trim()];
}

function SealedHere({ game, seat, secret }: SecretProps): JSX.Element | null {
  const [isShown, setShown] = useState(false);
  const { name, letters } = game.sides[seat];
  const [seal, disclosure] = useAnswer(() => messages({ game, seat, secret }), secret.seal + name).value ?? [];
  if (!seal || !disclosure) return null;
  const markSaved = (): void => {
    keepSealed({ ...secret, isOnlyCopy: false });
    setShown(false);
  };
  const save = (): void => {
    saveFile(`${say("Ключ", "Key")} ${name} ${secret.seal.slice(0, 6)}.txt`, "text/plain", `${disclosure}\n`);
    markSaved();
  };
  return (
    <>
      {secret.isOnlyCopy ? (
        <p class="note warning">
          {say(
            "Остался один шаг: сохраните ключ — файлом или в своих заметках, но не у соперника. Браузер может его стереть, а без ключа печать не открыть.",
            "One step is left: save the key, as a file or in your own notes, but not with your opponent. The browser may erase it, and without it the seal cannot be opened.",
          )}
        </p>
      ) : (
        <>
          <p>
            {say(
              "Флот запечатан. Отправьте сопернику печать до первого выстрела: корабли по ней не узнать.",
              "The fleet is sealed. Send the seal before the first shot: it does not give the ships away.",
            )}
          </p>
          <Sendable label={say("Печать", "Seal")} text={seal} />
          <hr />
          <p class="aside">{say("Ключ и флот покажите после игры.", "Show the key and the fleet after the game.")}</p>
        </>
      )}
      <Button icon="save" look={secret.isOnlyCopy ? "primary" : undefined} does={save}>
        {say("Сохранить ключ файлом", "Save the key as a file")}
      </Button>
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
          <Sendable label={say("Ключ и флот", "The key and the fleet")} text={disclosure} onSent={markSaved} />
          {secret.isOnlyCopy ? (
            <Button does={markSaved}>{say("Ключ переписан", "I have copied the key")}</Button>
          ) : (
            <Button does={() => unseal(seat, secret.ships, secret.key)}>
              {say("Вписать их в запись", "Put them in the record")}
            </Button>
          )}
        </>
      )}
      <Withdraw game={game} seat={seat} />
    </>
  );
}

function SealCard({ game, seat }: SeatProps): JSX.Element {
  const { name, seal, key, holds, proof } = game.sides[seat];
  const secret = sealedBy(seal);
  const findings = game.findings.filter(({ code, player }) => key && player === seat && code.includes("seal"));
  return (
    <section class="card stack" aria-label={name}>
      <h2>{name}</h2>
      <div role="status" class="stack">
        {holds && <p class={`note ${game.faults > 0 ? "advice" : "good"}`}>{proof}</p>}
        {findings.map(({ message, remedy, severity }) => (
          <p key={message} class={`note ${severity}`}>
            {sentence(message)} {remedy}
          </p>
        ))}
      </div>
      {seal === null && <Unsealed game={game} seat={seat} />}
      {secret && <SealedHere game={game} seat={seat} secret={secret} />}
      {seal !== null && !secret && !holds && <SealedElsewhere game={game} seat={seat} />}
    </section>
  );
}

const purpose = (): string =>
  say(
    "Печать докажет, что корабли не двигали. До игры отправьте сопернику печать, после игры — ключ и флот.",
    "A seal proves that no ship was moved. Send your opponent the seal before the game, and the key and the fleet after it.",
  );

function Body({ game }: { game: Game }): JSX.Element {
  const drawing = SEATS.find((seat) => step.value === String(seat + 1) && game.sides[seat].seal === null);
  if (drawing !== undefined && game.calls === 0) return <Drawing game={game} seat={drawing} />;
  const rank = (seat: Seat): number => [false, null, true].indexOf(game.sides[seat].holds);
  const worstFirst = SEATS.toSorted((one, other) => rank(one) - rank(other));
  return (
    <>
      <p class="aside">{purpose()}</p>
      <div class="columns">
        {worstFirst.map((seat) => (
          <SealCard key={seat} game={game} seat={seat} />
        ))}
      </div>
      <div class="row spread">
        <UndoButtons />
        <Button icon="score" does="score">
          {say("Вести счёт", "Keep score")}
        </Button>
      </div>
      <LastWord />
    </>
  );
}

export function SealView(): JSX.Element {
  return <TouchView title={say("Печать на флот", "Seal")} hint={purpose()} asksFirst Body={Body} />;
}
