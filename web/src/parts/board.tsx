// A squared sheet. It draws what it is given, and reports taps, strokes and keys.

import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { say } from "../device/settings";
import { cellName, upTo } from "../record/notation";
import { includes, isSame, stroke } from "../record/ships";
import type { Cell, Mark, Marks, Ship } from "../referee/types";

export interface Drawing {
  label: string;
  letters: string;
  rows: number;
  ships?: Ship[];
  marks?: Marks;
  /** Squares that are known to be empty without a shot. */
  cleared?: Cell[];
  faults?: Cell[];
}

const SIDES = { left: [-1, 0], right: [1, 0], top: [0, -1], bottom: [0, 1] } as const;

export function Sign({ mark }: { mark: Mark | "empty" }): JSX.Element {
  return (
    <svg class={`sign ${mark}`} viewBox="0 0 24 24" aria-hidden="true">
      {(mark === "miss" || mark === "empty") && <circle cx="12" cy="12" r="3" />}
      {mark === "hit" && <path d="M6.5 6.5l11 11M17.5 6.5l-11 11" />}
      {mark === "doubt" && <path d="M9 9.5a3 3 0 1 1 4.7 2.5c-1 .7-1.7 1.1-1.7 2.2M12 17.5h.01" />}
    </svg>
  );
}

interface Content {
  ship: Ship | undefined;
  mark: Mark | "empty" | undefined;
  isFault: boolean;
}

function contentOf({ ships, marks, cleared = [], faults = [] }: Drawing, cell: Cell): Content {
  return {
    ship: ships?.findLast((decks) => includes(decks, cell)),
    mark: includes(cleared, cell) ? "empty" : marks?.find(([marked]) => isSame(marked, cell))?.[1],
    isFault: includes(faults, cell),
  };
}

/** A ship's outline runs along each side of a deck that has no other deck of that ship beyond it. */
function classesOf({ ship, isFault }: Content, [column, row]: Cell): string {
  const edges = ship ? Object.entries(SIDES).filter(([, by]) => !includes(ship, [column + by[0], row + by[1]])) : [];
  return ["square", ship && "deck", isFault && "fault", ...edges.map(([side]) => side)].filter(Boolean).join(" ");
}

function spoken({ ship, mark, isFault }: Content, name: string): string {
  const marks = {
    miss: say("точка", "dot"),
    hit: say("крестик", "cross"),
    doubt: say("неизвестно", "unknown"),
    empty: say("пусто", "empty"),
  };
  return [name, ship && say("корабль", "ship"), mark && marks[mark], isFault && say("ошибка", "fault")]
    .filter(Boolean)
    .join(", ");
}

function Squares({ drawing, square }: { drawing: Drawing; square: (cell: Cell) => JSX.Element }): JSX.Element {
  const label = (text: string | number): JSX.Element => (
    <span class="label" aria-hidden="true">
      {text}
    </span>
  );
  return (
    <div class="squares" style={{ "--columns": drawing.letters.length }}>
      {["", ...drawing.letters].map(label)}
      {upTo(drawing.rows).map((row) => [
        label(row),
        upTo(drawing.letters.length).map((column) => square([column, row])),
      ])}
    </div>
  );
}

export function BoardPicture(drawing: Drawing): JSX.Element {
  const square = (cell: Cell): JSX.Element => {
    const content = contentOf(drawing, cell);
    return <span class={classesOf(content, cell)}>{content.mark && <Sign mark={content.mark} />}</span>;
  };
  // Most keystrokes leave a board as it was.
  const squares = useMemo(() => <Squares drawing={drawing} square={square} />, [JSON.stringify(drawing)]);
  return (
    <div class="sheet picture" role="img" aria-label={drawing.label}>
      {squares}
    </div>
  );
}

interface BoardProps extends Drawing {
  ringed?: Cell;
  /** Whether a finger drawn across the squares makes a line; otherwise it scrolls the page. */
  takesStrokes?: boolean;
  onTouch: (cells: Cell[]) => void;
}

const STEPS: Partial<Record<string, readonly [number, number]>> = {
  ArrowLeft: SIDES.left,
  ArrowRight: SIDES.right,
  ArrowUp: SIDES.top,
  ArrowDown: SIDES.bottom,
};

export function Board({ ringed, takesStrokes, onTouch, ...drawing }: BoardProps): JSX.Element {
  const root = useRef<HTMLFieldSetElement>(null);
  const [cursor, setCursor] = useState<Cell>([1, 1]);
  const [line, setLine] = useState<Cell[]>([]);
  const gesture = useRef<Cell[]>([]);

  const move = ({ clientX, clientY, buttons }: PointerEvent): void => {
    const [from] = gesture.current;
    const under = document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>("[data-cell]");
    if (!from || buttons !== 1 || !under || !root.current?.contains(under)) return;
    gesture.current = stroke(from, JSON.parse(under.dataset.cell ?? ""));
    setLine(gesture.current);
  };
  const finish = ({ type }: PointerEvent): void => {
    const cells = gesture.current;
    gesture.current = [];
    setLine([]);
    if (type === "pointerup" && cells.length > 0) onTouch(cells);
  };
  const press = (event: KeyboardEvent, [column, row]: Cell): void => {
    const by = STEPS[event.key];
    if (!by) return;
    event.preventDefault();
    root.current?.querySelector<HTMLElement>(`[data-cell="[${column + by[0]},${row + by[1]}]"]`)?.focus();
  };

  const shown = line.length > 1 ? { ...drawing, ships: [...(drawing.ships ?? []), line] } : drawing;
  const square = (cell: Cell): JSX.Element => {
    const content = contentOf(shown, cell);
    return (
      <button
        type="button"
        class={classesOf(content, cell) + (ringed && isSame(ringed, cell) ? " ringed" : "")}
        aria-label={spoken(content, cellName(cell, drawing.letters))}
        data-cell={JSON.stringify(cell)}
        tabIndex={isSame(cell, cursor) ? 0 : -1}
        onFocus={() => setCursor(cell)}
        onKeyDown={(event) => press(event, cell)}
        onPointerDown={({ currentTarget, pointerId, button }) => {
          if (!takesStrokes || button !== 0) return;
          gesture.current = [cell];
          currentTarget.setPointerCapture(pointerId);
        }}
        onPointerMove={move}
        onPointerUp={finish}
        onPointerCancel={finish}
        // Among strokes a tap is a stroke of one square, since the browser drops the click that follows a quick one.
        onClick={({ detail }) => (detail === 0 || !takesStrokes) && onTouch([cell])}
      >
        {content.mark && <Sign mark={content.mark} />}
      </button>
    );
  };
  return (
    <fieldset ref={root} class={`sheet ${takesStrokes ? "strokes" : ""}`} aria-label={drawing.label}>
      <Squares drawing={drawing} square={square} />
    </fieldset>
  );
}
