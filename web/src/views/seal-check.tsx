// The opponent's seal: keeping it, and checking it after the game.

import type { JSX } from "preact";
import { say } from "../device/settings";
import { Button, Paste } from "../parts/controls";
import { other } from "../referee/cells";
import { judgeAlone } from "../referee/client";
import type { Game, Seat, Ship } from "../referee/types";
import { edit } from "../state/desk";
import { secretWith } from "../state/secrets";

export interface SeatProps {
  game: Game;
  seat: Seat;
}

/** Puts a fleet and its key into the record, for the referee to check against the seal. */
export function unseal(seat: Seat, ships: Ship[], key: string): Promise<unknown> {
  return edit(say("ключ и флот", "the key and the fleet"), [{ fleet: [seat, ships] }, { key: [seat, key] }]);
}

export function Withdraw({ game, seat }: SeatProps): JSX.Element | null {
  if (game.calls > 0) return null;
  const withdraw = (): unknown =>
    edit(say("снятие печати", "the seal's removal"), [{ seal: [seat, null] }, { key: [seat, null] }]);
  return (
    <Button look="quiet" icon="trash" once does={withdraw}>
      {say("Убрать печать", "Remove the seal")}
    </Button>
  );
}

/** The one seal or key in a message, apart from a seal that is known already. It must not be the other player's. */
function digitsIn(pasted: string, sent: Game | null, { game, seat }: SeatProps): string {
  const [own, theirs] = [game.sides[seat], game.sides[other(seat)]];
  const found = [...new Set(pasted.toLowerCase().match(/\b[0-9a-f]{32}\b/g))].filter((one) => one !== own.seal);
  const named = [theirs, ...(sent?.sides.filter(({ name }) => name === theirs.name) ?? [])];
  const isTheirs = (digits: string): boolean => {
    const sealedHere = secretWith(digits);
    return sealedHere ? sealedHere.name !== own.name : named.some(({ seal, key }) => [seal, key].includes(digits));
  };
  const [digits, ...more] = found.filter((one) => !isTheirs(one));
  if (digits && more.length === 0) return digits;
  throw new Error(
    found.some(isTheirs) && !digits
      ? say(
          `Это печать или ключ другого игрока. Сюда нужно сообщение от игрока ${own.name}.`,
          `That is the other player's seal or key. The message from ${own.name} belongs here.`,
        )
      : say(
          "Здесь должна быть ровно одна строка из 32 цифр и латинских букв. Скопируйте сообщение ещё раз.",
          "There must be exactly one run of 32 figures and letters here. Copy the message again.",
        ),
  );
}

export function PasteSeal({ game, seat }: SeatProps): JSX.Element {
  const keep = async (pasted: string): Promise<unknown> => {
    const sent = await judgeAlone(pasted);
    const seal = digitsIn(pasted, sent, { game, seat });
    if (secretWith(seal)?.key === seal || sent?.sides.some(({ key }) => key === seal)) {
      throw new Error(
        say(
          "Это ключ, а не печать. Сначала вставьте печать, присланную до игры.",
          "That is a key, not a seal. First paste the seal that was sent before play.",
        ),
      );
    }
    return edit(say("печать", "the seal"), [{ seal: [seat, seal] }]);
  };
  return (
    <details>
      <summary>
        {game.calls === 0
          ? say("Мне прислали печать", "The seal was sent to me")
          : say("Мне прислали печать до первого выстрела", "The seal was sent to me before the first shot")}
      </summary>
      <Paste
        label={say("Вставьте сообщение с печатью", "Paste the message with the seal")}
        button={say("Сохранить печать", "Keep the seal")}
        take={keep}
      />
    </details>
  );
}

export function SealedElsewhere({ game, seat }: SeatProps): JSX.Element {
  const check = async (pasted: string): Promise<unknown> => {
    const sent = await judgeAlone(pasted);
    const key = digitsIn(pasted, sent, { game, seat });
    if (sent?.sides.some(({ seal }) => seal === key)) {
      throw new Error(
        say(
          "Это печать, а не ключ, и не та, что сохранена.",
          "That is a seal, not a key, and not the one that was kept.",
        ),
      );
    }
    const owners = sent?.sides.filter(({ name, fleet }) => fleet && name !== game.players[other(seat)]) ?? [];
    const ships = owners.length === 1 ? owners[0]?.fleet : game.sides[seat].fleet;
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
        <code>{game.sides[seat].seal}</code>
      </p>
      <Paste
        label={say(
          "После игры вставьте присланные ключ и флот",
          "After the game, paste the key and the fleet that were sent",
        )}
        button={say("Проверить", "Check")}
        take={check}
      />
      <Withdraw game={game} seat={seat} />
    </>
  );
}
