// A squared sheet. It draws what it is given, and reports taps, strokes and keys.

import type { JSX, TargetedPointerEvent } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { say } from "../device/settings";
import { cellName, includes, isSame, upTo } from "../referee/cells";
import type { Cell, Mark, Marks, Ship } from "../referee/types";
import { stroke } from "./strokes";

export interface Drawing {
  label: string;
  letters: string;
  rows: number;
  ships?: Ship[];
  marks?: Marks;
  /** Squares that are known to be empty without a shot. */
  cleared?: Cell[];
  faults?: Cell[];
  /** The address of a picture to stretch under the squares. */
  under?: string | undefined;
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
    <div class="squares" style={{ "--columns": drawing.letters.length, "--rows": drawing.rows }}>
      {drawing.under && <img class="under" src={drawing.under} alt="" />}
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
  id?: string;
  ringed?: Cell | undefined;
  /** The most squares that a finger drawn across them makes a line of. A longer swipe scrolls the page. */
  longestStroke?: number;
  onTouch: (cells: Cell[]) => void;
}

const STEPS: Partial<Record<string, readonly [number, number]>> = {
  ArrowLeft: SIDES.left,
  ArrowRight: SIDES.right,
  ArrowUp: SIDES.top,
  ArrowDown: SIDES.bottom,
};

/** A selector of one square. */
export const squareAt = (cell: Cell): string => `[data-cell="${JSON.stringify(cell)}"]`;

/** Puts the keyboard's cursor on a square, clear of the bars that stay on the screen. */
export function focusSquare(square: HTMLElement | null | undefined): void {
  square?.focus({ preventScroll: true });
  square?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

interface Gesture {
  from: Cell;
  startX: number;
  startY: number;
  side: number;
  cells: Cell[];
  /** Once it has turned out to be a swipe: how far the page was scrolled when it began. */
  scrolledTo?: number;
}

export function Board({ id, ringed, longestStroke = 0, onTouch, ...drawing }: BoardProps): JSX.Element {
  const root = useRef<HTMLFieldSetElement>(null);
  const [cursor, setCursor] = useState<Cell>([1, 1]);
  const [line, setLine] = useState<Cell[]>([]);
  const gesture = useRef<Gesture | null>(null);
  const wasStroke = useRef(false);
  const takesStrokes = longestStroke > 0;

  const begin = ({ currentTarget, pointerId, button }: TargetedPointerEvent<HTMLElement>, from: Cell): void => {
    wasStroke.current = takesStrokes;
    if (!takesStrokes || button !== 0) return;
    const { x, y, width } = currentTarget.getBoundingClientRect();
    gesture.current = { from, startX: x + width / 2, startY: y + width / 2, side: width - 1, cells: [from] };
    currentTarget.setPointerCapture(pointerId);
  };
  const move = ({ clientX, clientY, buttons, pointerType }: PointerEvent): void => {
    const own = gesture.current;
    if (!own || buttons !== 1) return;
    const [across, down] = [clientX - own.startX, clientY - own.startY].map((by) => Math.round(by / own.side));
    const cells = stroke(own.from, [own.from[0] + (across ?? 0), own.from[1] + (down ?? 0)]);
    const fits = ([column, row]: Cell): boolean =>
      Math.min(column, row) > 0 && column <= drawing.letters.length && row <= drawing.rows;
    // A finger may overshoot the longest ship, or the board, by a square.
    const isTooLong = cells.length > Math.min(longestStroke, cells.filter(fits).length) + 1;
    if (pointerType !== "mouse" && isTooLong) own.scrolledTo ??= scrollY;
    own.cells = own.scrolledTo === undefined ? cells.filter(fits) : [];
    if (own.scrolledTo !== undefined) scrollTo(0, own.scrolledTo + own.startY - clientY);
    setLine(own.cells);
  };
  const finish = ({ type }: PointerEvent): void => {
    const cells = gesture.current?.cells ?? [];
    gesture.current = null;
    setLine([]);
    if (type === "pointerup" && cells.length > 0) onTouch(cells);
  };
  const press = (event: KeyboardEvent, [column, row]: Cell): void => {
    const by = STEPS[event.key];
    if (!by) return;
    event.preventDefault();
    focusSquare(root.current?.querySelector<HTMLElement>(squareAt([column + by[0], row + by[1]])));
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
        onPointerDown={(event) => begin(event, cell)}
        onPointerMove={move}
        onPointerUp={finish}
        onPointerCancel={finish}
        // Among strokes a tap is a stroke of one square, since the browser drops the click that follows a quick one.
        onClick={({ detail }) => (detail === 0 || !wasStroke.current) && onTouch([cell])}
      >
        {content.mark && <Sign mark={content.mark} />}
      </button>
    );
  };
  return (
    <fieldset ref={root} id={id} class={`sheet ${takesStrokes ? "strokes" : ""}`} aria-label={drawing.label}>
      <Squares drawing={drawing} square={square} />
    </fieldset>
  );
}
