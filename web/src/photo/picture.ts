// A photo as pixels, and the library's reading of it.

import { language, say } from "../device/settings";
import { call } from "../referee/client";
import type { Cell, Grid, Rules } from "../referee/types";

export type Pixel = [x: number, y: number];

export interface Reading {
  role: Grid | null;
  /** Clockwise from the top left. */
  corners: Pixel[];
  /** A string of signs for each row. */
  cells: string[];
  unsure: Cell[];
  /** Row by row, from one cell beyond each side. */
  crossings: Pixel[][];
}

const LONGEST_SIDE = 2400;

function blank(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  context.fillStyle = "#fff";
  context.fillRect(0, 0, width, height);
  context.imageSmoothingQuality = "high";
  return context;
}

/** Upright, as its EXIF data says, and no larger than reading needs. */
export async function decode(file: File): Promise<HTMLCanvasElement> {
  const bitmap = await createImageBitmap(file).catch(() => {
    throw new Error(
      say(
        "Браузер не смог открыть этот файл как картинку. Нужен снимок в формате JPEG или PNG.",
        "The browser could not open this file as a picture. A JPEG or PNG photo is needed.",
      ),
    );
  });
  const scale = Math.min(1, LONGEST_SIDE / Math.max(bitmap.width, bitmap.height));
  const context = blank(Math.ceil(bitmap.width * scale), Math.ceil(bitmap.height * scale));
  context.drawImage(bitmap, 0, 0, context.canvas.width, context.canvas.height);
  bitmap.close();
  return context.canvas;
}

/** The grids that are found, or the one between these corners. */
export function scan(photo: HTMLCanvasElement, board: Rules["board"], at?: [Grid, Pixel[]]): Promise<Reading[]> {
  const { width, height } = photo;
  const { data } = (photo.getContext("2d") as CanvasRenderingContext2D).getImageData(0, 0, width, height);
  const grey = new Uint8Array(width * height).map(
    (_, at) => 0.21 * (data[at * 4] ?? 0) + 0.72 * (data[at * 4 + 1] ?? 0) + 0.07 * (data[at * 4 + 2] ?? 0),
  );
  return call("scan", JSON.stringify({ language: language.peek(), width, height, ...board, at }), grey);
}

/** The address of a picture of these cells, made square. They may reach one cell beyond the grid. */
export function straightened(
  photo: HTMLCanvasElement,
  reading: Reading,
  first: Cell,
  last: Cell,
  side: number,
): string {
  const context = blank((last[0] - first[0] + 1) * side, (last[1] - first[1] + 1) * side);
  const crossing = (column: number, row: number): Pixel => reading.crossings[row]?.[column] ?? [0, 0];
  for (let row = first[1]; row <= last[1]; row += 1) {
    for (let column = first[0]; column <= last[0]; column += 1) {
      const [[x, y], right, below] = [crossing(column, row), crossing(column + 1, row), crossing(column, row + 1)];
      context.save();
      context.setTransform(side, 0, 0, side, (column - first[0]) * side, (row - first[1]) * side);
      context.beginPath();
      context.rect(0, 0, 1, 1);
      context.clip();
      const inPhoto = new DOMMatrix([right[0] - x, right[1] - y, below[0] - x, below[1] - y, x, y]);
      context.setTransform(context.getTransform().multiply(inPhoto.inverse()));
      context.drawImage(photo, 0, 0);
      context.restore();
    }
  }
  return context.canvas.toDataURL("image/jpeg", 0.85);
}
