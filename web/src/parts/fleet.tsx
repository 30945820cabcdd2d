// A board to draw ships on, with what the layout still lacks and what the referee has against it.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { say } from "../device/settings";
import { cellName, includes, upTo } from "../referee/cells";
import type { Cell, Edit, Finding, Game, Marks, Seat, Ship } from "../referee/types";
import { sentence } from "../referee/words";
import { edit } from "../state/desk";
import { Board, squareAt } from "./board";
import { Button } from "./controls";
import { Icon } from "./icon";
import { drawn } from "./strokes";

const LAYOUT_CODES = ["bent-ship", "ship-off-board", "ships-touch", "wrong-fleet"];

export function layoutFaults(game: Game | null | undefined, seat: Seat): Finding[] {
  return game?.findings.filter(({ code, player }) => player === seat && LAYOUT_CODES.includes(code)) ?? [];
}

/** The squares that a finger touched, and what it does to the ships. */
export interface Touch {
  cells: Cell[];
  change: (ships: Ship[]) => Ship[];
}

/** Draws on a fleet of the open record. */
export function drawFleet(seat: Seat, { cells, change }: Touch): Promise<unknown> {
  const [first = [1, 1], last = first] = [cells[0], cells.at(-1)];
  const what = ({ sides }: Game): string => {
    const { name, letters, fleet } = sides[seat];
    const [from, to] = [first, last].map((cell) => cellName(cell, letters));
    if (cells.length > 1) return say(`корабль ${from}–${to} (${name})`, `the ship ${from}–${to} (${name})`);
    return includes(fleet?.flat() ?? [], first)
      ? say(`стёртая палуба ${from} (${name})`, `the deck rubbed out on ${from} (${name})`)
      : say(`палуба ${from} (${name})`, `the deck on ${from} (${name})`);
  };
  return edit(
    what,
    ({ rules: { board }, sides }) => {
      // A ship that was typed off the board could not be rubbed out.
      const fits = (ship: Ship): boolean => ship.every(([column, row]) => column <= board.columns && row <= board.rows);
      const { fleet, fleetMarks } = sides[seat];
      const settled = fleetMarks.filter(([cell, mark]) => mark === "doubt" && includes(cells, cell));
      return [
        { fleet: [seat, change(fleet?.filter(fits) ?? [])] },
        ...settled.map(([cell]): Edit => ({ mark: [seat, "fleet", cell, null] })),
      ];
    },
    `#fleet ${squareAt(first)}`,
  );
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
  under?: string | undefined;
  onDraw: (touch: Touch) => void;
  /** When given, a tap makes a mark and draws no deck. */
  onMark?: ((cell: Cell) => void) | undefined;
}

export function FleetBoard({ game, seat, ships, marks, faults, under, onDraw, onMark }: FleetProps): JSX.Element {
  const { rules, sides } = game;
  const [latest, setLatest] = useState<Cell | null>(null);
  const misplaced = faults.filter(({ code }) => code !== "wrong-fleet");
  const isWhole = ships.length === rules.ships.length && faults.length === 0;
  const draw = (cells: Cell[]): void => {
    onDraw({ cells, change: (before) => drawn(before, cells, rules, latest) });
    setLatest(cells.at(-1) ?? null);
  };
  return (
    <div class="stack">
      <Board
        id="fleet"
        label={`${say("Флот", "Fleet")}: ${sides[seat].name}`}
        letters={sides[seat].letters}
        rows={rules.board.rows}
        ships={ships}
        marks={marks}
        under={under}
        faults={misplaced.flatMap(({ spot }) => spot?.cells ?? [])}
        longestStroke={onMark || isWhole ? 0 : Math.max(...rules.ships)}
        onTouch={onMark ? (cells) => cells.forEach(onMark) : draw}
      />
      <Harbour wanted={rules.ships} ships={ships} />
      {rules.touching === "allowed" && !onMark && !isWhole && (
        <Button disabled={!latest} does={() => setLatest(null)}>
          {say("Начать следующий корабль", "Begin the next ship")}
        </Button>
      )}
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
        {isWhole && (
          <p class="good">
            <Icon name="check" /> {say("Расстановка верна.", "The layout is legal.")}
          </p>
        )}
      </div>
    </div>
  );
}
