// Copying two paper sheets by touch.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { say } from "../device/settings";
import { Board, Sign, squareAt } from "../parts/board";
import { Button, Options } from "../parts/controls";
import { drawFleet, FleetBoard, layoutFaults } from "../parts/fleet";
import { TouchView } from "../parts/touch-view";
import { LastWord, UndoButtons } from "../parts/undo";
import { photoUnder } from "../photo/album";
import { PhotoCard } from "../photo/card";
import { Checking } from "../photo/checking";
import { cellName, isSame, SEATS } from "../referee/cells";
import type { Cell, Game, Grid, Seat } from "../referee/types";
import { edit } from "../state/desk";
import { href, step } from "../state/route";

type Pencil = "hit" | "miss";

/** A second tap with the same pencil rubs the mark out. */
function mark(seat: Seat, grid: Grid, cell: Cell, pencil: Pencil): Promise<unknown> {
  const isThere = ({ sides }: Game): boolean =>
    sides[seat][grid === "fleet" ? "fleetMarks" : "shotMarks"].some(
      ([at, kind]) => isSame(at, cell) && kind === pencil,
    );
  const what = (game: Game): string => {
    const { name, letters } = game.sides[seat];
    const [made, rubbed] = {
      hit: [say("крестик", "the cross"), say("стёртый крестик", "the cross rubbed out")],
      miss: [say("точка", "the dot"), say("стёртая точка", "the dot rubbed out")],
    }[pencil];
    return `${isThere(game) ? rubbed : made} ${say("на", "on")} ${cellName(cell, letters)} (${name})`;
  };
  return edit(
    what,
    (game) => [{ mark: [seat, grid, cell, isThere(game) ? null : pencil] }],
    `#${grid} ${squareAt(cell)}`,
  );
}

const pencils = (): [Pencil, JSX.Element][] => [
  [
    "hit",
    <>
      <Sign mark="hit" /> {say("Крестик", "Cross")}
    </>,
  ],
  [
    "miss",
    <>
      <Sign mark="miss" /> {say("Точка", "Dot")}
    </>,
  ],
];

interface SheetProps {
  game: Game;
  seat: Seat;
}

function OwnField({ game, seat }: SheetProps): JSX.Element {
  const [tool, setTool] = useState<Pencil | "ship">("ship");
  const { fleet, fleetMarks } = game.sides[seat];
  return (
    <section class="card stack drawing">
      <h2>{say("Мой флот", "My fleet")}</h2>
      <Options<Pencil | "ship">
        legend={say("Чем рисовать на своём поле", "What to draw on one's own field")}
        look="bare"
        options={[["ship", say("Корабль", "Ship")], ...pencils()]}
        value={tool}
        onChange={setTool}
      />
      <FleetBoard
        game={game}
        seat={seat}
        ships={fleet ?? []}
        marks={fleetMarks}
        faults={layoutFaults(game, seat)}
        under={photoUnder(game, seat, "fleet")}
        onDraw={(touch) => drawFleet(seat, touch)}
        onMark={tool === "ship" ? undefined : (cell) => mark(seat, "fleet", cell, tool)}
      />
      {fleet && (
        <p class="aside">
          {say(
            "Если на этом поле есть крестики и точки, перенесите их все: судья сверит их с листком соперника.",
            "If this field has crosses and dots, copy them all: the referee checks them against the other sheet.",
          )}
        </p>
      )}
    </section>
  );
}

function Shots({ game, seat }: SheetProps): JSX.Element {
  const [pencil, setPencil] = useState<Pencil>("hit");
  const { name, letters, shotMarks } = game.sides[seat];
  return (
    <section class="card stack drawing">
      <h2>{say("Мои выстрелы", "My shots")}</h2>
      <Options
        legend={say("Чем отмечать выстрелы", "What to mark shots with")}
        look="bare"
        options={pencils()}
        value={pencil}
        onChange={setPencil}
      />
      <Board
        id="shots"
        label={`${say("Выстрелы", "Shots")}: ${name}`}
        letters={letters}
        rows={game.rules.board.rows}
        marks={shotMarks}
        under={photoUnder(game, seat, "shots")}
        onTouch={(cells) => cells.forEach((cell) => void mark(seat, "shots", cell, pencil))}
      />
      <p class="aside">
        {say(
          "Поставьте крестики и точки, как на листке. Второе касание стирает отметку.",
          "Put in the crosses and dots as they are on the sheet. A second tap rubs a mark out.",
        )}
      </p>
    </section>
  );
}

function Body({ game }: { game: Game }): JSX.Element {
  const seat: Seat = step.value === "2" ? 1 : 0;
  const ending = game.isUnchecked ? "sheets/check" : "review";
  if (step.value === "check") return <Checking game={game} />;
  return (
    <>
      <nav class="tabs" aria-label={say("Чей листок", "Whose sheet")}>
        {SEATS.map((own) => (
          <a key={own} href={href(`sheets/${own + 1}`)} aria-current={own === seat ? "step" : undefined}>
            {`${say("Листок", "Sheet")}: ${game.players[own]}`}
          </a>
        ))}
      </nav>
      <PhotoCard key={`photo ${seat}`} game={game} seat={seat} />
      <div key={seat} class="columns">
        <OwnField game={game} seat={seat} />
        <Shots game={game} seat={seat} />
      </div>
      <Button icon={seat === 0 ? "next" : "review"} look="primary" does={seat === 0 ? "sheets/2" : ending}>
        {seat === 0 ? say("Второй листок", "Second sheet") : say("Рассудить", "Get the ruling")}
      </Button>
      <div class="undoing">
        <UndoButtons />
        <LastWord />
      </div>
    </>
  );
}

export function SheetsView(): JSX.Element {
  return (
    <TouchView
      title={say("Два листка", "Two sheets")}
      hint={say(
        "Сфотографируйте оба листка или перерисуйте их пальцем. Судья скажет, кто победил и всё ли сходится.",
        "Photograph both sheets, or copy them with a finger. The referee says who won and whether it all adds up.",
      )}
      asksFirst={false}
      suits={({ calls }) => calls === 0 || step.value !== ""}
      Body={Body}
    />
  );
}
