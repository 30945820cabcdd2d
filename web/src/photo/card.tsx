// Taking a player's photo, and putting right where its grids lie.

import "./photo.css";

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { say } from "../device/settings";
import { Button, FilePicker, Options, Trouble } from "../parts/controls";
import { cellName } from "../referee/cells";
import type { Cell, Game, Grid, Seat } from "../referee/types";
import { reread, type Sheet, sheetOf, takePhoto } from "./album";
import { Corners } from "./corners";
import type { Pixel } from "./picture";
import { GRIDS } from "./squares";

export const gridTitle = (grid: Grid): string =>
  grid === "fleet" ? say("Мой флот", "My fleet") : say("Мои выстрелы", "My shots");

interface SheetProps {
  game: Game;
  seat: Seat;
}

/** Where a grid was found, or else the half of the photo that it usually has. */
function cornersOf({ photo: { width, height }, grids }: Sheet, grid: Grid): Pixel[] {
  const start = grid === "fleet" ? 0.12 : 0.55;
  const corner = (right: number, lower: number): Pixel =>
    width > height
      ? [(start + right * 0.33) * width, (0.25 + lower * 0.5) * height]
      : [(0.25 + right * 0.5) * width, (start + lower * 0.33) * height];
  return grids[grid]?.corners ?? [corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 1)];
}

function Placing({ game, seat, sheet, onDone }: SheetProps & { sheet: Sheet; onDone: () => void }): JSX.Element {
  const [grid, setGrid] = useState<Grid>(sheet.grids.fleet && !sheet.grids.shots ? "shots" : "fleet");
  const [moved, setMoved] = useState<Partial<Record<Grid, Pixel[]>>>({});
  const [corners, { columns, rows }] = [moved[grid] ?? cornersOf(sheet, grid), game.rules.board];
  const squares: Cell[] = [
    [1, 1],
    [columns, 1],
    [columns, rows],
    [1, rows],
  ];
  const read = async (): Promise<void> => {
    await reread(game, seat, [[grid, corners]]).catch(() => {
      throw new Error(say("Стороны рамки не должны пересекаться.", "The frame's sides must not cross."));
    });
    const next = GRIDS.find((own) => own !== grid && (moved[own] || !sheet.grids[own]));
    setMoved({ ...moved, [grid]: undefined });
    if (next) setGrid(next);
    else onDone();
  };
  return (
    <>
      <Options
        legend={say("Перетащите кружки на внешние углы поля", "Drag the rings to the outer corners of the grid")}
        options={GRIDS.map((own) => [own, gridTitle(own)])}
        value={grid}
        onChange={setGrid}
      />
      <Corners
        photo={sheet.photo}
        corners={corners}
        names={squares.map((cell) => cellName(cell, game.sides[seat].letters))}
        onChange={(own) => setMoved({ ...moved, [grid]: own })}
      />
      <div class="row">
        <Button look="primary" does={read}>
          {say("Прочитать это поле", "Read this grid")}
        </Button>
        <Button look="quiet" does={onDone}>
          {say("Закрыть", "Close")}
        </Button>
      </div>
    </>
  );
}

function Mending({ game, seat, sheet: { grids } }: SheetProps & { sheet: Sheet }): JSX.Element {
  const turned = (grid: Grid): [Grid, Pixel[]][] => {
    const corners = grids[grid]?.corners;
    return corners ? [[grid, [...corners.slice(3), ...corners.slice(0, 3)]]] : [];
  };
  const swapped: [Grid, Pixel[] | undefined][] = [
    ["fleet", grids.shots?.corners],
    ["shots", grids.fleet?.corners],
  ];
  return (
    <>
      <Button look="quiet" does={() => reread(game, seat, GRIDS.flatMap(turned))}>
        {say("Повернуть", "Turn")}
      </Button>
      <Button look="quiet" does={() => reread(game, seat, swapped)}>
        {say("Поменять поля местами", "Swap the grids")}
      </Button>
    </>
  );
}

function progress(found: number, isBusy: boolean): string {
  if (isBusy) return say("Судья читает снимок…", "The referee is reading the photo…");
  return [
    say(
      "Снимайте сверху, оба поля целиком. Снимок нигде не сохраняется и никуда не отправляется.",
      "Take it from above, with both grids whole. The photo is never stored or sent.",
    ),
    say("Нашлось только одно поле. Укажите углы второго.", "Only one grid was found. Point out the other's corners."),
    say(
      "Листок прочитан. Снимок лежит под полями: если что-то не так, поправьте касанием.",
      "The sheet is read. The photo lies under the grids: tap to correct what is wrong.",
    ),
  ][found] as string;
}

export function PhotoCard({ game, seat }: SheetProps): JSX.Element {
  const [state, setState] = useState<{ isBusy?: boolean; isPlacing?: boolean; trouble?: string }>({});
  const sheet = sheetOf(seat);
  const found = (): number => GRIDS.filter((grid) => sheetOf(seat)?.grids[grid]).length;
  const take = async ([file]: File[]): Promise<void> => {
    if (!file) return;
    setState({ isBusy: true });
    const trouble = await takePhoto(game, seat, file).then(
      () => undefined,
      (error: Error) => error.message,
    );
    setState({ trouble, isPlacing: sheetOf(seat) !== sheet && found() < GRIDS.length });
  };
  return (
    <section class="card stack" aria-label={say("Снимок листка", "The photo of the sheet")}>
      <div class="row">
        <FilePicker
          label={
            sheet ? say("Другой снимок", "Another photo") : say("Снять или выбрать фото", "Take or choose a photo")
          }
          look={sheet ? undefined : "primary"}
          accept="image/*"
          take={take}
        />
        {sheet && !state.isPlacing && (
          <Button look="quiet" does={() => setState({ isPlacing: true })}>
            {say("Указать углы", "Set the corners")}
          </Button>
        )}
        {sheet && !state.isPlacing && found() > 0 && <Mending game={game} seat={seat} sheet={sheet} />}
      </div>
      <Trouble words={state.trouble} />
      <p class="aside" aria-live="polite">
        {state.trouble ? "" : progress(found(), state.isBusy ?? false)}
      </p>
      {sheet && state.isPlacing && <Placing game={game} seat={seat} sheet={sheet} onDone={() => setState({})} />}
    </section>
  );
}
