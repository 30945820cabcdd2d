// Keep score while playing on paper.

import { expect, ruled, sample, test } from "./support";

test("a whole game is scored, and the fleets come only at its end", async ({ app, page }) => {
  await app.begin("score", "Учебные", () => app.choose("Миша"));
  await app.score("Миша А1 Ранил", "Миша Б1 Убил");
  await expect(app.square("Выстрелы: Миша", "В2")).toHaveAccessibleName("В2, пусто");
  await app.score("Миша В4 Мимо", "Лена Д5 Мимо");
  await page.reload();
  await app.press("Отменить");
  await expect(app.ruling).toContainText(/Стреляет Лена.*Отменено: 4\. Лена: Д5/);
  await app.press("Вернуть отменённое");
  await expect(app.ruling).toContainText("Стреляет Миша");
  await app.press("Отменить");
  await app.score("Лена Б2 Мимо", "Миша Д4 Убил");
  await expect(app.ruling.locator(".result")).toContainText("Миша");
  expect(await app.kept()).not.toContain("Флот");

  for (const [name, decks] of [
    ["Лена", "А1 Б1 Д4"],
    ["Миша", "Б2 В2 Д5"],
  ] as const) {
    await app.press("Нарисовать");
    await app.tapSquares(`Флот: ${name}`, decks);
    await app.press("Готово");
  }
  await app.press("Разбор", page.getByRole("main"));
  await expect(app.ruling).toContainText("Б2");
  expect(ruled(await app.kept())).toEqual({ status: "finished", winner: "Миша", codes: ["false-miss"] });
});

test("a repeat and an impossible answer are stopped on the spot @phone", async ({ app, page }) => {
  await app.begin("score", "Классические");
  await app.score("Лена В3 Убил");
  await app.tapSquares("Выстрелы: Лена", "В3");
  await expect(page.getByRole("alert")).toContainText("Назовите другую клетку");
  await expect(page.getByRole("button", { name: "Мимо" })).toBeDisabled();

  await app.tapSquares("Выстрелы: Лена", "Г4");
  await app.press("Ранил");
  await expect(page.getByRole("alert")).toContainText("Проверьте ответ");
  await expect(page.getByRole("button", { name: "Убил" })).toBeInViewport({ ratio: 1 });
  expect(await app.kept()).not.toContain("Г4");
  await app.press("Всё равно записать");
  await app.score("Лена К10 Мимо");
  expect(ruled(await app.kept()).codes).toContain("impossible-answers");

  // Insisting once does not end the checks.
  await app.score("Миша А1 Мимо", "Лена Ж7 Убил");
  await app.tapSquares("Выстрелы: Лена", "З8");
  await app.press("Ранил");
  await expect(page.getByRole("alert")).toContainText("Проверьте ответ");
  await app.press("Мимо");
  await expect(app.ruling).toContainText("Стреляет Миша");
});

test("an answer tapped twice is written once @desktop", async ({ app, page }) => {
  await app.begin("score", "Учебные");
  await app.tapSquares("Выстрелы: Лена", "В3");
  await page.getByRole("button", { name: "Мимо" }).dblclick();
  await app.score("Миша А1 Мимо");
  expect(await app.kept()).toMatch(/\n\n1\. Лена: В3 мимо\n2\. Миша: А1 мимо\n$/);
});

test("the turn follows the house rules, and either player may resign @phone", async ({ app, page }) => {
  await app.begin("score", "Учебные", async () => {
    await app.tap(page.getByText("Мы играем по-своему"));
    await app.choose("залпами");
  });
  await app.score("Лена А1 Мимо", "Лена В3 Ранил", "Миша А1 Мимо");
  await app.press("Сдаётся: Миша");
  await app.press("Нет, играем дальше");
  await app.press("Сдаётся: Лена");
  await app.press("Да, сдаётся");
  await app.expectRuled({ winner: "Миша" });
  await app.press("Отменить ход");
  await expect(app.ruling).toContainText("Стреляет Миша");
});

test("a pasted chat is scored on once it is tidied, or left alone for a new game @phone", async ({ app, page }) => {
  const chat = sample("chat.txt").split("\n").slice(0, 12).join("\n");
  await app.paste(chat);
  await app.press("Счёт");
  await app.press("Переписать эту начисто и продолжить");
  await app.score("Миша Б3 Убил");
  expect(await app.kept()).toContain("2. Миша: Б2 ранил\n3. Миша: Б3 потоплен\n");
  await app.press("Листки");
  await app.press("Начать новую партию");
  await expect(page.getByRole("textbox", { name: "Первый игрок" })).toHaveValue("");
  await app.press("Партии");
  await expect(page.getByRole("listitem")).toContainText("3 выстрела");
});

test("other letters leave the shots in their squares @phone", async ({ app, page }) => {
  await app.begin("score", "Классические");
  await app.score("Лена З5 Ранил");
  await app.press("Правила");
  await page.getByRole("combobox").selectOption("АБВГДЕЁЖЗИ");
  await app.press("Дальше");
  await expect(app.square("Выстрелы: Лена", "Ж5")).toHaveAccessibleName("Ж5, крестик");
});

test("by keyboard, the cursor stays in sight and gets the focus back @phone", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 480 });
  await app.begin("score", "Классические");
  await app.square("Выстрелы: Лена", "А1").focus();
  for (let row = 1; row < 10; row += 1) await page.keyboard.press("ArrowDown");
  const isUncovered = (square: Element): boolean => {
    const { x, y, width } = square.getBoundingClientRect();
    return square.contains(document.elementFromPoint(x + width / 2, y + width - 2));
  };
  expect(await app.square("Выстрелы: Лена", "А10").evaluate(isUncovered)).toBe(true);
  await page.keyboard.press("Space");
  await expect(page.getByRole("button", { name: "Мимо" })).toBeEnabled();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(app.square("Выстрелы: Миша", "А10")).toBeFocused();
});
