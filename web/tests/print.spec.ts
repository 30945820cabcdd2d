// The handout and the tournament's table, on paper and on a phone.

import { openOutput, printedSheets, spilt } from "./printed";
import { expect, expectAccessible, expectNoSidewaysScroll, sample, test } from "./support";

const A4 = "210×297";
const HOUSE_RULES = ["--bends", "--silent-sinking", "--salvo"];

/** A game of this many calls, between players with long names. */
function longGame(calls: number): string {
  const names = ["Александра Преображенская", "Константин Константинопольский"];
  const call = (_: unknown, index: number) =>
    `${names[index % 2]}: ${"АБВГДЕЖЗИК"[(index >> 1) % 10]}${1 + (Math.floor(index / 20) % 10)} мимо`;
  return `Игроки: ${names.join(", ")}\n${Array.from({ length: calls }, call).join("\n")}`;
}

/** Everyone plays everyone, and one game is left unfinished. */
function roundRobin(players: number): string {
  const names = Array.from({ length: players }, (_, number) => `Александра Образцова_${number}`);
  const games = names.flatMap((one, index) =>
    names.slice(0, index).map((other) => `Игроки: ${one}, ${other}\nСдаётся: ${other}`),
  );
  return [...games, `Игроки: ${names[0]}, ${names[1]}\n${names[0]}: А1 мимо`].join("\n---\n");
}

test("every handout prints on two A4 sheets", { tag: "@desktop" }, async ({ page }) => {
  test.slow();
  const own = ["--rules", "hasbro", ...HOUSE_RULES, "--example", "-"];
  const handouts: [string[], string][] = [
    [["--lang", "ru"], ""],
    [["--lang", "en", "--rules", "hasbro"], ""],
    [["--lang", "ru", "--rules", "training", ...HOUSE_RULES], ""],
    // The most calls of each of the three layouts, with the most words round them.
    [own, longGame(10)],
    [own, longGame(54)],
    [own, longGame(210)],
    [own, sample("training.txt")],
    [[...HOUSE_RULES, "--example", "-"], "Поле: 15×15\nКорабли: 6 6 6 6 6 1 1 1 1 1 1 1 1 1 1\nЛена: А1 мимо"],
  ];
  for (const [index, [parameters, example]] of handouts.entries()) {
    await openOutput(page, ["sheet", ...parameters], example);
    expect(await printedSheets(page), `handout ${index}`).toEqual([A4, A4]);
    expect(await spilt(page, ".page, .field, aside, .calls li"), `handout ${index}`).toEqual([]);
  }
});

test("a tournament of up to 32 prints on one A4 sheet", { tag: "@desktop" }, async ({ page }) => {
  for (const players of [4, 8, 16, 24, 32]) {
    await openOutput(page, ["standings", "--format", "html"], roundRobin(players));
    await expect(page.locator(".cross tbody tr")).toHaveCount(players);
    expect(await printedSheets(page), `${players} players`).toEqual([A4]);
  }
});

test("a tournament's page fits a phone", { tag: "@phone" }, async ({ page }) => {
  await openOutput(page, ["standings", "--format", "html"], roundRobin(24));
  await expectNoSidewaysScroll(page);
  expect(await spilt(page, ".scroll:has(.ranking)")).toEqual([]);
  await page.locator(".cross td").last().scrollIntoViewIfNeeded();
  await expect(page.locator(".cross tbody th").last()).toBeInViewport();
  await expectAccessible(page);
});
