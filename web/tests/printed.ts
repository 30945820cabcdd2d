// Opening and printing the pages that the command writes.

import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import type { Page } from "@playwright/test";
import { morboy, test } from "./support";

let written = 0;

/** Opens, as a file, what the command prints for this input. */
export async function openOutput(page: Page, parameters: string[], input: string, place = ""): Promise<void> {
  const file = test.info().outputPath(`${written++}.html`);
  writeFileSync(file, morboy(parameters, input));
  await page.goto(pathToFileURL(file).href + place);
}

/** The size of each printed sheet, in millimetres. */
export async function printedSheets(page: Page): Promise<string[]> {
  const pdf = (await page.pdf({ preferCSSPageSize: true })).toString("latin1");
  const millimetres = (points: string) => Math.round((Number(points) * 25.4) / 72);
  return [...pdf.matchAll(/\/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]/g)].map(([, ...sides]) =>
    sides.map(millimetres).join("×"),
  );
}

/** The text of each box whose content spills out of it. */
export function spilt(page: Page, selector: string): Promise<(string | null)[]> {
  return page
    .locator(selector)
    .evaluateAll((boxes) =>
      boxes
        .filter((box) => box.scrollHeight > box.clientHeight + 2 || box.scrollWidth > box.clientWidth + 2)
        .map((box) => box.textContent),
    );
}
