// See what happened.

import { expect, morboy, sample, test, textIn } from "./support";

test("the result and what is fair now come first, as dispute gives them @phone", async ({ app }) => {
  await app.paste(sample("disputed.txt"));
  await app.press("Разбор");
  await expect(app.ruling.locator(".result")).toBeInViewport();
  const dispute = morboy(["dispute", "samples/disputed.txt"]).replace(/\s+/g, " ");
  for (const paragraph of await app.ruling.locator("p").allTextContents()) expect(dispute).toContain(paragraph);
});

test("one tap on a fault shows its board, its cell and its remedy together", async ({ app, page }) => {
  await app.paste(sample("disputed.txt"));
  await app.press("На поле", page.getByRole("listitem").filter({ hasText: "Г5" }));
  const replay = page.locator(".replay");
  await expect(replay.locator(".caption")).toContainText("52. Лена: Г5 мимо");
  for (const part of [".board.front svg", ".board.front .ring", ".note"]) {
    await expect(replay.locator(part)).toBeInViewport({ ratio: 0.95 });
  }
  const [note, bar] = [await replay.locator(".note").boundingBox(), await page.locator(".views").boundingBox()];
  if (app.hasTouch) expect((note?.y ?? 0) + (note?.height ?? 0)).toBeLessThanOrEqual(bar?.y ?? 0);
  await page.goBack();
  await expect(app.editor).toBeVisible();
});

test("the game is stepped through, a reload keeps the moment, and Back goes back one view @phone", async ({
  app,
  page,
}) => {
  await app.paste(sample("one-deck.txt"));
  await app.press("Разбор");
  const caption = page.locator(".replay .caption");
  await app.press("В начало");
  await expect(caption).toHaveText("До первого выстрела");
  await app.press("На ход вперёд");
  await page.keyboard.press("ArrowRight");
  await expect(caption).toHaveText("2. Миша: А1 ранил");
  await page.reload();
  await expect(caption).toHaveText("2. Миша: А1 ранил");
  await app.press("Показать на поле");
  await expect(caption).toContainText("8. Миша: Д4 ранил");
  await page.goBack();
  await expect(caption).toHaveText("2. Миша: А1 ранил");
  await page.goBack();
  await expect(app.editor).toBeVisible();
});

test("a link leads to the moment that it was made at @phone", async ({ app, page }) => {
  await app.paste(sample("training.txt"));
  await app.press("Разбор");
  await app.press("В начало");
  await app.press("На ход вперёд");
  await app.press("Ссылка на этот момент");
  const link = await app.link();
  await page.goto("about:blank");
  await page.goto(link);
  await expect(page.locator(".replay .caption")).toHaveText("1. Лена: А1 мимо");
});

const LENAS = sample("training.txt").replace(/^Флот Миша.*\n/m, "");
const MISHAS = sample("training.txt")
  .replace(/^Флот Лена.*\n/m, "")
  .replace("Г5 мимо", "Г4 мимо");

test("two players' logs opened together are compared, here and by a link @phone", async ({ app, page }) => {
  await app.open();
  const files = [LENAS, MISHAS].map((log, at) => ({
    name: `${at}.txt`,
    mimeType: "text/plain",
    buffer: Buffer.from(log),
  }));
  await page.locator("input[type=file]").setInputFiles(files);
  const differences = page.locator(".passages");
  await expect(differences).toContainText(/Г5.*Г4/);
  await expect(app.ruling).toContainText("8 выстрелов");
  await expect(page.getByText("Вопрос судьи")).toHaveCount(0);
  await app.visit("Отправить");
  const link = await app.link();
  expect(textIn(link)).toContain("Флот Миша");
  await page.evaluate(() => localStorage.clear());
  await page.goto("about:blank");
  await page.goto(link);
  await expect(differences).toContainText(/Г5.*Г4/);
});

test("the opponent's log is compared when it is pasted, in the review or after one's own @phone", async ({
  app,
  page,
}) => {
  await app.paste(LENAS);
  await app.paste(MISHAS);
  await app.press("Сравнить с прежней");
  await expect(page.locator(".passages")).toContainText(/Г5.*Г4/);

  await app.visit("Запись");
  await app.press("Новая");
  await app.paste(MISHAS);
  await app.visit("Разбор");
  await app.tap(page.getByText("У соперника своя запись"));
  await page.getByRole("textbox").fill(sample("classic.txt"));
  await app.press("Сравнить");
  await expect(page.getByRole("alert")).toContainText("не похоже");
  await page.getByRole("textbox").fill(LENAS);
  await app.press("Сравнить");
  await expect(page.locator(".passages")).toContainText(/Г4.*Г5/);
});

test("a win that does not stand is never green, until the person in charge decides @phone", async ({ app, page }) => {
  await app.paste(sample("disputed.txt"));
  for (const view of ["Запись", "Разбор"]) {
    await app.visit(view);
    await expect(page.locator(".verdict.error .result")).toContainText("Переиграйте");
  }
  await app.tap(page.getByText("Решение учителя"));
  await app.press("Ничья");
  await app.expectRuled({ status: "drawn" });
  await app.press("Побеждает Лена");
  await expect(app.ruling.locator(".result")).toContainText("Лена");
  await app.expectRuled({ status: "finished", winner: "Лена" });
  await expect(page.locator(".replay .findings")).toContainText("на Г5 стоит корабль");
  await app.press("Отменить", page.getByRole("complementary"));
  await app.expectRuled({ status: "drawn" });
});

test("wasted shots are in the review, and not among the record's findings @desktop", async ({ app, page }) => {
  await app.paste(sample("training.txt").replace("Миша: В3", "Миша: В2"));
  await expect(page.locator(".verdict.good")).toBeVisible();
  await expect(page.locator(".finding")).toHaveCount(0);
  await app.visit("Разбор");
  await app.tap(page.getByText("Выстрелы впустую: 1"));
  await app.press("Показать на поле");
  await expect(page.locator(".replay .caption")).toContainText("4. Миша: В2 мимо");
});

test("two logs of each player's own shots are one game @desktop", async ({ app, page }) => {
  const own = (name: string): string =>
    sample("training.txt")
      .split("\n")
      .filter((line) => /^(Правила|Начинает)/.test(line) || new RegExp(`${name}:`).test(line))
      .map((line) => line.replace(/^ *\d+\. /, ""))
      .join("\n");
  await app.paste(own("Лена"));
  await app.visit("Разбор");
  await app.tap(page.getByText("У соперника своя запись"));
  await page.getByRole("textbox").fill(own("Миша"));
  await app.press("Сравнить");
  await expect(page.locator(".verdict.good")).toContainText(/Миша.*8 выстрелов/);
});
