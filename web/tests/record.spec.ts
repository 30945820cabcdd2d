// Paste or open.

import { readdirSync, readFileSync } from "node:fs";
import { expect, morboy, repository, ruled, sample, test } from "./support";

test("the ruling follows the typing", async ({ app, page }) => {
  await app.open();
  await expect(app.ruling).toHaveText("Здесь появится решение судьи.");
  await app.tap(app.editor);
  await page.keyboard.insertText(
    "Правила: учебные\nФлот Лена: А1-Б1, Д4\nФлот Миша: Б2-В2, Д5\nМиша: А1 ранил, Б1 убил",
  );
  await expect(app.ruling).toContainText("2 выстрела");
  expect(page.workers()).toHaveLength(1);
  if (app.hasTouch) await expect(app.editor).not.toBeFocused();
  await app.editor.press("ControlOrMeta+End");
  await page.keyboard.type(", Д4 убил");
  await expect(page.locator(".verdict.good .result")).toContainText("Миша");
  await page.keyboard.press("Enter");
  await page.keyboard.type("Лена: А1 мимо");
  await expect(page.locator(".finding.error")).toHaveCount(1);
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.type("просто слова");
  await expect(app.ruling).toContainText("нет партии");
  await expect(app.ruling).not.toContainText("morboy");
  await expect(page.getByRole("link", { name: /Открыть разбор/ })).toBeHidden();
});

test("what was read is lit, talk is dimmed, and a fault is underlined @phone", async ({ app, page }) => {
  await app.paste("# 🚢 ещё раз\nПравила: учебные\nФлот Лена: А1-Б1, Д4\nФлот Миша: Б2-В2, Д5\n1. Лена: Б2 мимо\n");
  await expect(app.editor.locator(".talk")).toContainText("🚢 ещё раз");
  await expect(app.editor.locator(".name").last()).toHaveText("Лена");
  await expect(app.editor.locator(".ship")).toHaveText(["А1-Б1", "Д4", "Б2-В2", "Д5"]);
  await expect(app.editor.locator(".cell")).toHaveText("Б2");
  await expect(app.editor.locator(".answer")).toHaveText("мимо");
  await expect(app.editor.locator(".error")).toHaveCSS("text-decoration-style", "wavy");
  await expect(page.getByRole("main")).not.toContainText("false-miss");

  await app.press("В тексте");
  await page.keyboard.type("ранил");
  await expect(app.editor).toContainText("1. Лена: Б2 ранил");
  await expect(app.editor.locator(".error")).toHaveCount(0);
});

test("a question is answered with one tap, which can be undone @phone", async ({ app, page }) => {
  await app.open();
  await app.press("Опечатка");
  await expect(page.getByText("Вопрос судьи")).toBeVisible();
  const asked = await app.kept();
  await app.press(/«мимо»/);
  await expect(page.getByText("Вопрос судьи")).toHaveCount(0);
  expect(await app.kept()).toBe(asked.replace("мимл", "мимо"));
  await app.press("Отменить", page.getByRole("complementary"));
  await expect(page.getByText("Вопрос судьи")).toBeVisible();
  expect(await app.kept()).toBe(asked);
});

test("a house rule is confirmed with one tap @phone", async ({ app, page }) => {
  await app.paste(sample("findings/ru/doubtful-reading.txt"));
  await app.press("Разбор");
  await app.press(/Потопление/);
  await expect(page.getByText("Вопрос судьи")).toHaveCount(0);
  expect(ruled(await app.kept()).codes).toEqual([]);
});

test("the cells and senders of a chat are lit @desktop", async ({ app }) => {
  await app.paste(sample("chat.txt"));
  await expect(app.editor.locator(".cell")).toContainText(["в3", "б2", "б3"]);
  await expect(app.editor.locator(".name").first()).toBeVisible();
});

test("a series lists its games @phone", async ({ app, page }) => {
  await app.paste(`${sample("training.txt")}\n${sample("disputed.txt")}`);
  await expect(page.getByRole("group", { name: "Партий в записи: 2" }).getByRole("radio")).toHaveCount(2);
  await expect(app.ruling).toContainText("8 выстрелов");
  await app.choose(/^2\. /);
  await expect(app.ruling).toContainText("90 выстрелов");
  await app.press("В тексте");
  await expect(app.editor.locator(".error").first()).toHaveText("ранил");
  await app.press("Отправить");
  const link = await app.link();
  await app.press("Запись");
  await app.choose(/^1\. /);
  await page.goto(link);
  await expect(app.ruling).toContainText("Г5");
});

test("every example is a game, in both languages @desktop", async ({ app, page }) => {
  await app.open();
  for (const [example, ruling] of [
    ["Спор", "90 выстрелов"],
    ["Переписка", "9 выстрелов"],
    ["Опечатка", "6 выстрелов"],
  ] as const) {
    await app.press(example);
    await expect(app.ruling).toContainText(ruling);
  }
  await app.press("English");
  await app.press("New");
  for (const [example, finding] of [
    ["Dispute", /“miss”, but .*C2/],
    ["Chat", /“hit”, but|sunk/],
    ["Typo", /“misss”/],
  ] as const) {
    await app.press(example);
    await expect(page.getByRole("main")).toContainText(finding);
    await expect(app.ruling).toContainText("Ann and Bob, training rules");
  }
});

test("every sample and document gets the ruling that the command gives @desktop", async ({ app, page }) => {
  test.slow();
  const files = ["samples", "tests/it/sources/files"].flatMap((folder) =>
    readdirSync(repository + folder, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => `${entry.parentPath}/${entry.name}`),
  );
  // What a book expects of its examples is for the command to check.
  const games = files.filter((file) => !file.endsWith("unmet-expectation.txt"));
  expect(games.length).toBeGreaterThan(90);
  await app.open();
  const spaced = (text: string): string => text.replace(/\s+/g, " ").toLowerCase();
  for (const file of games) {
    const [first = ""] = morboy(["check", "--lang", "ru", "--format", "json", file]).split("\n");
    await page
      .locator("input[type=file]")
      .setInputFiles({ name: "файл", mimeType: "text/plain", buffer: readFileSync(file) });
    if (!first) {
      await expect(page.getByRole("alert").or(page.locator(".awaited")).first(), file).toBeVisible();
      continue;
    }
    const report = spaced(morboy(["check", "--lang", "ru", "--all", file]));
    const messages: string[] = JSON.parse(first)
      .findings.filter(({ severity }: { severity: string }) => severity === "error")
      .map(({ message }: { message: string }) => spaced(message));
    await expect(async () => {
      const ruling = (await app.ruling.locator("p").allTextContents()).map(spaced);
      expect(ruling).toHaveLength(4);
      for (const sentence of ruling) expect(report).toContain(sentence.trim());
      const found = spaced((await page.locator(".finding .message").allTextContents()).join(" "));
      for (const message of messages.slice(0, 5)) expect(found).toContain(message);
    }, file).toPass({ timeout: 20_000, intervals: [20, 50, 100] });
    expect(await page.getByRole("main").locator(".finding, .verdict").allTextContents(), file).not.toContainEqual(
      expect.stringMatching(/morboy (fix|fmt|new|check|dispute)| --[a-z]|Блокнот/),
    );
    await app.press("Новая");
  }
});

test("a file in an old encoding opens, by the button or dropped on the page @phone", async ({ app, page }) => {
  await app.open();
  const windows1251 = [...sample("chat.txt")]
    .map((letter) => letter.charCodeAt(0))
    .map((code) => (code > 0x400 ? code - 0x350 : code));
  await app.openFile("чат.txt", Buffer.from(windows1251));
  await expect(app.ruling).toContainText("Лена и Миша, учебные правила, 9 выстрелов");
  const dataTransfer = await page.evaluateHandle((text) => {
    const dropped = new DataTransfer();
    dropped.items.add(new File([text.replaceAll("\n", "\r\n")], "партия.txt"));
    return dropped;
  }, sample("classic.txt"));
  await app.editor.dispatchEvent("drop", { dataTransfer });
  await expect(app.ruling).toContainText("классические правила");
  expect(await app.kept()).toBe(sample("classic.txt"));
});

test("after a paste the keyboard is put away, and the ruling is in sight @phone", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 340 });
  await app.paste(sample("chat.txt"));
  await expect(app.editor).not.toBeFocused();
  await expect(app.ruling.locator(".result")).toBeInViewport({ ratio: 1 });
});

test("a double tap answers one question @desktop", async ({ app, page }) => {
  await app.paste("Лена: А1 мимл\nМиша: Б2 мимр\nЛена: В3 мимо\n");
  const answers = page.getByRole("button", { name: "Написать «мимо»" });
  await answers.first().dblclick({ delay: 120 });
  await expect(answers).toHaveCount(1);
  await expect(answers).toBeEnabled();
  expect(await app.kept()).toContain("мимр");
});

test("a grid that cannot be read is entered by touch, in a copy @phone", async ({ app, page }) => {
  const grid = "Флот Миша:\n  А Б В Г Д\n1 . . . . .\n2 . # #\n3 . . . . . . .\n4 . . . . .\n5 . . . . #";
  const record = sample("training.txt").replace(/^Флот Миша.*/m, grid);
  await app.paste(record);
  await app.press("Нарисовать пальцем");
  await app.tapSquares("Флот: Миша", "Б2 В2 Д5");
  await app.press("Закрыть");
  await app.press("Рассудить");
  await expect(page.locator(".verdict.good")).toContainText(/Миша.*8 выстрелов/);
  expect(await app.shelf()).toContain(record);
});
