// A board to draw ships on, with what the layout still lacks and what the referee has against it.

import type { JSX } from "preact";
import { say } from "../device/settings";
import { upTo } from "../record/notation";
import { drawn } from "../record/ships";
import type { Cell, Finding, Game, Marks, Seat, Ship } from "../referee/types";
import { Board } from "./board";
import { Icon } from "./icon";
import { sentence } from "./verdict";

const LAYOUT_CODES = ["bent-ship", "ship-off-board", "ships-touch", "wrong-fleet"];

export function layoutFaults(game: Game | null | undefined, seat: Seat): Finding[] {
  return game?.findings.filter(({ code, player }) => player === seat && LAYOUT_CODES.includes(code)) ?? [];
}

/** Each ship that the rules call for, filled in once it is drawn. */
function Harbour({ wanted, ships }: { wanted: number[]; ships: Ship[] }): JSX.Element {
  const isDrawn = (length: number, at: number): boolean =>
    at - wanted.indexOf(length) < ships.filter((ship) => ship.length === length).length;
  return (
    <div class="harbour" aria-hidden="true">
      {wanted.map((length, at) => (
        <span key={at} class={isDrawn(length, at) ? "drawn" : ""}>
          {upTo(length).map((deck) => (
            <i key={deck} />
          ))}
        </span>
      ))}
    </div>
  );
}

interface FleetProps {
  game: Game;
  seat: Seat;
  ships: Ship[];
  marks?: Marks;
  faults: Finding[];
  onDraw: (change: (ships: Ship[]) => Ship[]) => void;
  /** When given, a tap makes a mark and draws no deck. */
  onMark?: ((cell: Cell) => void) | undefined;
}

export function FleetBoard({ game, seat, ships, marks, faults, onDraw, onMark }: FleetProps): JSX.Element {
  const { rules, sides } = game;
  const misplaced = faults.filter(({ code }) => code !== "wrong-fleet");
  const touch = (cells: Cell[]): void =>
    onMark ? cells.forEach(onMark) : onDraw((before) => drawn(before, cells, rules.touching === "allowed"));
  return (
    <div class="stack">
      <Board
        label={`${say("Флот", "Fleet")}: ${sides[seat].name}`}
        letters={sides[seat].letters}
        rows={rules.board.rows}
        ships={ships}
        marks={marks}
        faults={misplaced.flatMap(({ spot }) => spot?.cells ?? [])}
        takesStrokes={!onMark}
        onTouch={touch}
      />
      <Harbour wanted={rules.ships} ships={ships} />
      <div class="layout" role="status">
        {ships.length === 0 && (
          <p>
            {say(
              "Проведите пальцем по клеткам корабля. Касание ставит или стирает палубу.",
              "Drag across a ship's squares. A tap adds a deck or rubs it out.",
            )}
          </p>
        )}
        {[...misplaced, ...faults.filter((fault) => !misplaced.includes(fault))].map((fault) => (
          <p key={fault.message} class={misplaced.includes(fault) ? "error" : ""}>
            {sentence(fault.message)}
          </p>
        ))}
        {ships.length > 0 && faults.length === 0 && (
          <p class="good">
            <Icon name="check" /> {say("Расстановка верна.", "The layout is legal.")}
          </p>
        )}
      </div>
    </div>
  );
}
