// Copying two paper sheets by touch.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { say } from "../device/settings";
import { Board, Sign } from "../parts/board";
import { Button, Options } from "../parts/controls";
import { FleetBoard, layoutFaults } from "../parts/fleet";
import { TouchView } from "../parts/touch-view";
import { entriesOf, writeFleet, writeShotMarks } from "../record/edits";
import { SEATS } from "../record/notation";
import { includes, isSame } from "../record/ships";
import type { Cell, Game, Mark, Marks, Seat, Ship } from "../referee/types";
import { canUndo, edit, inTurn, undo } from "../state/desk";
import { step } from "../state/route";

/** A second tap with the same pencil rubs the mark out. */
function toggled(marks: Marks, cell: Cell, mark: Mark): Marks {
  const rest = marks.filter(([marked]) => !isSame(marked, cell));
  return marks.some(([marked, kind]) => isSame(marked, cell) && kind === mark) ? rest : [...rest, [cell, mark]];
}

export function drawFleet(seat: Seat, change: (ships: Ship[]) => Ship[]): Promise<unknown> {
  return edit((game) => {
    const { fleet, fleetMarks } = game.sides[seat];
    // A ship left off the board by a change of rules could not be rubbed out.
    const { columns, rows } = game.rules.board;
    const ships = change(
      fleet?.filter((ship) => ship.every(([column, row]) => column <= columns && row <= rows)) ?? [],
    );
    const marks = fleetMarks.filter(([cell, mark]) => includes(ships.flat(), cell) === (mark === "hit"));
    return writeFleet(entriesOf(game), game, seat, ships, marks).toString();
  });
}

/** On one's own field, the opponent's shot is a cross on a deck and a dot on water. */
function markFleet(seat: Seat, cell: Cell): Promise<unknown> {
  return edit((game) => {
    const { fleet, fleetMarks } = game.sides[seat];
    const marks = toggled(fleetMarks, cell, includes(fleet?.flat() ?? [], cell) ? "hit" : "miss");
    return writeFleet(entriesOf(game), game, seat, fleet ?? [], marks).toString();
  });
}

function Sheet({ game, seat }: { game: Game; seat: Seat }): JSX.Element {
  const [pencil, setPencil] = useState<Mark>("hit");
  const [marksFleet, setMarksFleet] = useState(false);
  const { name, letters, fleet, fleetMarks, shotMarks } = game.sides[seat];
  const mark = (cell: Cell): unknown =>
    edit((now) =>
      writeShotMarks(entriesOf(now), now, seat, toggled(now.sides[seat].shotMarks, cell, pencil)).toString(),
    );
  return (
    <div class="columns">
      <section class="card stack drawing">
        <div class="row spread titled">
          <h2>{say("Мой флот", "My fleet")}</h2>
        </div>

        <FleetBoard
          game={game}
          seat={seat}
          ships={fleet ?? []}
          marks={fleetMarks}
          faults={layoutFaults(game, seat)}
          onDraw={(change) => drawFleet(seat, change)}
          onMark={marksFleet && fleet ? (cell) => markFleet(seat, cell) : undefined}
        />
        {fleet && (
          <label class="tick aside">
            <input type="checkbox" checked={marksFleet} onChange={() => setMarksFleet(!marksFleet)} />
            {say("Отмечать здесь выстрелы соперника (необязательно)", "Mark the opponent's shots here (optional)")}
          </label>
        )}
      </section>
      <section class="card stack drawing">
        <div class="row spread titled">
          <h2>{say("Мои выстрелы", "My shots")}</h2>
          <Options<Mark>
            legend={say("Чем отмечать", "What to mark with")}
            look="bare"
            options={[
              ["hit", [<Sign mark="hit" />, say("Крестик", "Cross")]],
              ["miss", [<Sign mark="miss" />, say("Точка", "Dot")]],
            ]}
            value={pencil}
            onChange={setPencil}
          />
        </div>
        <Board
          label={`${say("Выстрелы", "Shots")}: ${name}`}
          letters={letters}
          rows={game.rules.board.rows}
          marks={shotMarks}
          onTouch={(cells) => cells.forEach(mark)}
        />
        <p class="aside">
          {say(
            "Поставьте крестики и точки, как на листке. Второе касание стирает отметку.",
            "Put in the crosses and dots as they are on the sheet. A second tap rubs a mark out.",
          )}
        </p>
      </section>
    </div>
  );
}

function Body({ game }: { game: Game }): JSX.Element {
  const seat: Seat = step.value === "2" ? 1 : 0;
  return (
    <>
      <nav class="tabs" aria-label={say("Чей листок", "Whose sheet")}>
        {SEATS.map((own) => (
          <a key={own} href={own === 0 ? "#sheets" : "#sheets/2"} aria-current={own === seat ? "step" : undefined}>
            {`${say("Листок", "Sheet")}: ${game.players[own]}`}
          </a>
        ))}
      </nav>
      <Sheet key={seat} game={game} seat={seat} />
      <div class="row spread">
        <Button icon="undo" disabled={!canUndo.value} does={() => inTurn(undo)}>
          {say("Отменить", "Undo")}
        </Button>
        <Button icon={seat === 0 ? "next" : "review"} look="primary" does={seat === 0 ? "sheets/2" : "review"}>
          {seat === 0 ? say("Второй листок", "Second sheet") : say("Рассудить", "Get the ruling")}
        </Button>
      </div>
    </>
  );
}

export function SheetsView(): JSX.Element {
  return (
    <TouchView
      title={say("Два листка", "Two sheets")}
      hint={say(
        "Положите оба листка рядом и перерисуйте их пальцем. Судья скажет, кто победил и всё ли сходится.",
        "Lay both sheets beside you and copy them with a finger. The referee says who won and whether it all adds up.",
      )}
      asksFirst={false}
      suits={({ calls }) => calls === 0}
      Body={Body}
    />
  );
}
