// The real handout, filled in with a simulated pen and seen at a slant.

import type { Page } from "@playwright/test";
import { morboy } from "./support";

/** A sheet's two grids, each as its rows parted by spaces, in the signs of `morboy scan`; `@` is a scribble. */
export type Sheet = [fleet: string, shots: string];

export interface Photo {
  name: string;
  mimeType: string;
  buffer: Buffer;
}

/** In cells from the grid's top left corner. */
function strokes(grid: string): string {
  const rows = grid.split(" ");
  const isDeck = (x: number, y: number): boolean => /[#X]/.test(rows[y]?.[x] ?? "");
  const cell = (sign: string, x: number, y: number): string[] => {
    const shake = Math.sin(x * 7 + y * 13) * 0.06;
    const sides = [
      !isDeck(x, y - 1) && `M${x} ${y}q.5 ${shake} 1 0`,
      !isDeck(x, y + 1) && `M${x} ${y + 1}q.5 ${shake} 1 0`,
      !isDeck(x - 1, y) && `M${x} ${y}q${shake} .5 0 1`,
      !isDeck(x + 1, y) && `M${x + 1} ${y}q${shake} .5 0 1`,
    ];
    return [
      ...(isDeck(x, y) ? sides : []),
      /x/i.test(sign) && `M${x + 0.2} ${y + 0.15 + shake}q.2 .4 .62 .66M${x + 0.8} ${y + 0.2}q-.35 .25 -.6 .64`,
      sign === "o" && `M${x + 0.5 + shake} ${y + 0.45}a.04 .04 0 1 0 .01 0`,
      sign === "@" && `M${x + 0.25} ${y + 0.3}l.5 -.05l-.5 .2l.55 0l-.55 .15l.5 .05l-.4 .1l.1 -.5l.1 .5l.1 -.5l.1 .5`,
    ].filter((own) => own !== false);
  };
  return rows.flatMap((row, y) => [...row].flatMap((sign, x) => cell(sign, x, y))).join("");
}

export async function photograph(beside: Page, sheet: Sheet): Promise<Photo> {
  const side = sheet[0].split(" ").length;
  const page = await beside
    .context()
    .browser()
    ?.newPage({ viewport: { width: 1100, height: 1500 } });
  if (!page) throw new Error("no browser");
  await page.setContent(morboy(["sheet", "--lang", "ru", "--rules", side === 5 ? "training" : "classic"]));
  await page.evaluate(
    ([grids, cells]) => {
      document.querySelector(".page + .page")?.remove();
      for (const [at, rim] of [...document.querySelectorAll<SVGPathElement>(".field figure .rim")].entries()) {
        const [{ x, y, width }, ink] = [rim.getBBox(), rim.cloneNode() as SVGPathElement];
        const transform = `translate(${x} ${y}) scale(${width / cells})`;
        const pen = { d: grids[at], transform, fill: "none", stroke: "#23308c", "stroke-width": ".06" };
        for (const [name, value] of Object.entries(pen)) ink.setAttribute(name, value ?? "");
        rim.after(ink);
      }
      document.body.style.background = "#5b4330";
      Object.assign(document.querySelector<HTMLElement>(".page")?.style ?? {}, {
        background: "linear-gradient(120deg, #f1e9d6, #b9b19f)",
        filter: "blur(.5px)",
        transform: "translateY(160px) perspective(2200px) rotateX(12deg) rotateZ(-4deg) scale(1.15)",
      });
    },
    [sheet.map(strokes), side] as const,
  );
  const buffer = await page.screenshot({ type: "jpeg", quality: 70 });
  await page.close();
  return { name: "sheet.jpg", mimeType: "image/jpeg", buffer };
}
