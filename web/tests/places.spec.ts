// Which game is shown, and written into: tabs, Back, links, pastes, and what an earlier release stored.

import { readFileSync } from "node:fs";
import { expect, linkTo, sample, test } from "./support";

test("a reload keeps this tab's game, whatever another tab has opened", async ({ app, page }) => {
  await app.begin("score", "Учебные");
  await app.score("Лена А1 Мимо");
  const other = await app.inNewTab();
  await other.open(linkTo(sample("training.txt")));
  await expect(other.ruling).toContainText("8 выстрелов");
  await page.bringToFront();
  await page.reload();
  await app.score("Миша Б2 Мимо");
  expect(await app.kept()).toContain("1. Лена: А1 мимо\n2. Миша: Б2 мимо\n");
  expect(await other.kept()).toBe(sample("training.txt"));
  await app.visit("Партии");
  await expect(page.getByRole("listitem")).toContainText(["2 выстрела", "8 выстрелов"]);
});

test("Back from a link returns to the game that was being scored @phone", async ({ app, page }) => {
  await app.begin("score", "Учебные");
  await app.score("Лена А1 Мимо");
  const linked = "Игроки: Оля, Петя\nПравила: учебные\n\n1. Оля: В3 мимо\n";
  await app.open(linkTo(linked));
  await expect(app.ruling).toContainText("Оля");
  await page.goBack();
  await app.score("Миша Б2 Мимо");
  expect(await app.kept()).toContain("2. Миша: Б2 мимо");
  expect(await app.shelf()).toContain(linked);
});

test("a whole game pasted on a later visit opens as a new one, and a few shots join the old @phone", async ({
  app,
  page,
}) => {
  await app.paste(sample("training.txt"));
  await page.goto("about:blank");
  await app.paste(sample("chat.txt"));
  await expect(app.ruling).toContainText("9 выстрелов");
  await expect
    .poll(async () => (await app.shelf()).sort())
    .toEqual([sample("chat.txt"), sample("training.txt")].sort());

  await app.press("Новая");
  await app.paste("Лена: А1 мимо\nМиша: А1 мимо\n");
  await app.paste("Лена: Б2 мимо\nМиша: В3 мимо\nЛена: Г4 мимо\n");
  await expect(app.ruling).toContainText("5 выстрелов");
  await app.paste(sample("classic.txt"));
  await app.press("Вставить в прежнюю");
  await expect.poll(() => app.kept()).toContain(`Лена: Г4 мимо\n${sample("classic.txt")}`);
  expect(await app.shelf()).toHaveLength(3);
});

test("a newer link takes the place of an older, but not of work that it lacks @phone", async ({ app }) => {
  const shots = ["1. Лена: А1 мимо\n", "2. Миша: Б2 мимо\n", "3. Лена: В3 мимо\n"];
  const after = (count: number): string => `Игроки: Лена, Миша\nПравила: учебные\n\n${shots.slice(0, count).join("")}`;
  for (const count of [1, 2]) {
    await app.open(linkTo(after(count)));
    await expect.poll(() => app.shelf()).toEqual([after(count)]);
  }
  await app.paste("# моя заметка");
  await app.open(linkTo(after(3)));
  await expect.poll(async () => (await app.shelf()).sort()).toEqual([`${after(2)}# моя заметка`, after(3)]);
});

test("an address from another device says how to send the game @phone", async ({ app, page }) => {
  await app.open("@1-2/review");
  await expect(page.getByRole("alert")).toContainText("нет на этом устройстве");
});

test("what release 2 stored opens whole: its games, its key and its link @phone", async ({ app, page }) => {
  const stored = JSON.parse(readFileSync(new URL("stored/release-2.json", import.meta.url), "utf8"));
  await app.open();
  await page.evaluate((values) => Object.assign(localStorage, values), stored.localStorage);
  const texts = (await app.shelf()).sort();
  await page.goto("about:blank");
  await app.open("review/shot=2");
  await expect(page.locator(".replay .caption")).toHaveText("2. Миша: А1 ранил");
  await app.open(stored.link.slice(1));
  await expect(page.locator(".verdict.good")).toContainText("8 выстрелов");
  expect((await app.shelf()).sort()).toEqual(texts);

  await app.visit("Партии");
  await app.press(/^Лена и Миша.* 1 выстрел/);
  await app.visit("Счёт");
  await app.score("Лена В2 Убил", "Лена Д5 Убил");
  await app.press("Открыть запечатанный флот");
  await app.visit("Запечатать");
  await expect(page.locator(".note.good")).toBeVisible();
});
