// After the last shot, each player enters their fleet.

import type { JSX } from "preact";
import { say } from "../device/settings";
import { Decision } from "../parts/choices";
import { Button } from "../parts/controls";
import { drawFleet, FleetBoard, layoutFaults } from "../parts/fleet";
import { Icon } from "../parts/icon";
import { LastWord, UndoButtons } from "../parts/undo";
import { Verdict } from "../parts/verdict";
import { SEATS } from "../referee/cells";
import { about, judgeAlone, referee } from "../referee/client";
import type { Game, Seat } from "../referee/types";
import { editing, inTurn } from "../state/desk";
import { undo, undoable } from "../state/history";
import { address, go, stay, step } from "../state/route";
import { sealedBy } from "../state/secrets";
import { unseal } from "./seal-check";

/** Takes back the result or the last call, even one from an earlier visit. It can be redone. */
export function takeBackMove(): Promise<unknown> {
  return inTurn(async (now) => {
    if (!now) return;
    const { before, after, ...back } = await editing(now, ["takeBack"], "");
    const left = await judgeAlone(await referee.edit(about(now.text), ["takeBack"]));
    const what = left?.calls === now.calls ? say("итог партии", "the result") : (now.latest[0] ?? "");
    undo({ ...back, before: after, after: before, what });
  });
}

function FleetEntry({ game, seat }: { game: Game; seat: Seat }): JSX.Element {
  const { name, fleet } = game.sides[seat];
  return (
    <section class="card stack narrow">
      <h2>{`${say("Флот", "Fleet")}: ${name}`}</h2>
      <FleetBoard
        game={game}
        seat={seat}
        ships={fleet ?? []}
        faults={layoutFaults(game, seat)}
        onDraw={(touch) => drawFleet(seat, touch)}
      />
      <div class="row">
        <UndoButtons takeBack={undoable.value?.address === address.value ? undefined : null} />
        <LastWord />
      </div>
      <Button icon="check" look="primary" does="score/end">
        {say("Готово", "Done")}
      </Button>
    </section>
  );
}

function FleetRow({ game, seat }: { game: Game; seat: Seat }): JSX.Element {
  const { name, fleet, seal } = game.sides[seat];
  const secret = sealedBy(seal);
  const draw = (): void => go(`score/${seat + 1}`);
  const [label, does] = fleet
    ? [say("Изменить", "Change"), draw]
    : secret
      ? [say("Открыть запечатанный флот", "Unseal it"), () => unseal(seat, secret.ships, secret.key)]
      : seal
        ? [say("Проверить печать", "Check the seal"), "seal"]
        : [say("Нарисовать", "Draw it"), draw];
  return (
    <li>
      <b>
        {fleet && layoutFaults(game, seat).length === 0 && <Icon name="check" />} {`${say("Флот", "Fleet")}: ${name}`}
      </b>
      <Button look={fleet ? undefined : "primary"} does={does}>
        {label}
      </Button>
    </li>
  );
}

export function Ending({ game }: { game: Game }): JSX.Element {
  const seat = SEATS.find((own) => step.value === String(own + 1));
  if (seat !== undefined) return <FleetEntry game={game} seat={seat} />;
  const areShown = game.fleets === 2;
  const goesOn = game.status === "unfinished";
  return (
    <section class="card stack narrow">
      <div role="status">
        <Verdict game={game} />
      </div>
      {!areShown && (
        <p>
          {say(
            "Теперь откройте листки: судья сверит каждый ответ с кораблями.",
            "Now show the sheets: the referee checks every answer against the ships.",
          )}
        </p>
      )}
      <ul class="list">
        {SEATS.map((own) => (
          <FleetRow key={own} game={game} seat={own} />
        ))}
      </ul>
      <div class="row spread">
        <Button
          icon="undo"
          look="quiet"
          disabled={!goesOn && game.calls === 0 && game.status !== "finished"}
          does={() => (goesOn ? stay("score") : takeBackMove().then(() => stay("score")))}
        >
          {goesOn ? say("Играть дальше", "Play on") : say("Отменить ход", "Undo the last move")}
        </Button>
        <Button icon="review" look={areShown ? "primary" : undefined} does="review">
          {say("Разбор", "Review")}
        </Button>
      </div>
      <Decision shown={game} />
    </section>
  );
}
