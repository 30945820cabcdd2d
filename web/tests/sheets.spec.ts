// Copy two paper sheets by touch.

import { expect, ruled, test } from "./support";

test("two sheets are copied with no typing but the names, and get their ruling", async ({ app, page }) => {
  await app.begin("sheets", "Учебные");
  await app.stroke("Флот: Лена", "А1", "Б1");
  await app.tapSquares("Флот: Лена", "Д4");
  await expect(page.getByText("Расстановка верна.")).toBeVisible();
  await app.tapSquares("Выстрелы: Лена", "Б2 В2 А5 А5");
  await app.choose("Точка");
  await app.tapSquares("Выстрелы: Лена", "А1 Г5");
  await app.press("Второй листок");
  await app.tapSquares("Флот: Миша", "Б2 В2 Д5");
  await app.tapSquares("Выстрелы: Миша", "А1 Б1 Д4 В3");
  await expect(app.square("Выстрелы: Миша", "В3")).toHaveAccessibleName("В3, крестик");
  expect(ruled(await app.kept()).codes).toEqual(["wrong-mark"]);
  await app.press("Отменить");
  await app.press("Рассудить");
  await expect(app.ruling).toContainText("Победитель — Миша");
  const record = await app.kept();
  expect(record).toContain("Флот Лена: А1–Б1, Д4\nФлот Миша: Б2–В2, Д5\n");
  expect(ruled(record)).toEqual({ status: "finished", winner: "Миша", codes: [] });
});

test("a mark on one's own fleet that the shooter lacks leaves the game undecided @phone", async ({ app, page }) => {
  await app.begin("sheets", "Учебные");
  await app.tapSquares("Флот: Лена", "А1 Б1 Д4");
  await app.tap(page.getByRole("checkbox", { name: /выстрелы соперника/ }));
  await app.tapSquares("Флот: Лена", "В3 А1 Б1 Д4");
  await expect(app.square("Флот: Лена", "Д4")).toHaveAccessibleName("Д4, корабль, крестик");
  await expect(app.square("Флот: Лена", "В3")).toHaveAccessibleName("В3, точка");
  await app.press("Второй листок");
  await app.tapSquares("Флот: Миша", "Б2 В2 Д5");
  await app.tapSquares("Выстрелы: Миша", "А1 Б1");
  await app.press("Рассудить");
  await expect(app.ruling).toContainText("Д4");
  expect(ruled(await app.kept())).toEqual({ status: "undecided", winner: null, codes: ["sheets-differ"] });
});

test("a layout says at once what it lacks and where it touches", async ({ app, page }) => {
  await app.begin("sheets", "Классические");
  const { width = 0, height = 0 } = (await app.square("Флот: Лена", "К10").boundingBox()) ?? {};
  expect(Math.min(width, height)).toBeGreaterThanOrEqual(30);
  await expect(app.square("Флот: Лена", "К1")).toBeInViewport({ ratio: 1 });
  await app.stroke("Флот: Лена", "Г1", "А1");
  await expect(app.ruling).toContainText("2 трёхпалубных, 3 двухпалубных");
  await app.stroke("Флот: Лена", "Д2", "Д4");
  await expect(app.ruling).toContainText("А1–Г1 и Д2–Д4 касаются");
  await expect(app.square("Флот: Лена", "Д2")).toHaveAccessibleName("Д2, корабль, ошибка");
  await app.tapSquares("Флот: Лена", "В1 Д2");
  await expect(page.getByText("касаются")).toBeHidden();
  await expect.poll(() => app.kept()).toContain("Флот Лена: А1–Б1, Г1, Д3–Д4\n");
});

test("the letters, the rules and the names change round what is drawn @phone", async ({ app, page }) => {
  await app.begin("sheets", "Классические");
  await app.tapSquares("Флот: Лена", "К1 К2 И2");
  await app.tapSquares("Выстрелы: Лена", "Ж5");
  await expect(app.square("Флот: Лена", "И2")).toHaveAccessibleName(/ошибка/);
  await app.press("Правила");
  await page.getByRole("textbox", { name: "Первый игрок" }).fill("Оля 5Б");
  await app.tap(page.getByText("Мы играем по-своему"));
  await app.tap(page.getByRole("checkbox", { name: "На листках разные буквы" }));
  await page.getByRole("combobox", { name: /Оля 5Б/ }).selectOption("АБВГДЕЁЖЗИ");
  await page.getByRole("combobox", { name: /Миша/ }).selectOption("АБВГДЕЖЗИЙ");
  await app.tap(page.getByRole("group", { name: "Изгибать корабли" }).getByRole("radio", { name: "можно" }));
  await app.press("Дальше");
  await expect(app.square("Флот: Оля 5Б", "З2")).toHaveAccessibleName("З2, корабль");
  await expect(app.square("Выстрелы: Оля 5Б", "Ё5")).toHaveAccessibleName("Ё5, крестик");
  await app.press("Листок: Миша");
  await expect(app.square("Флот: Миша", "Й10")).toBeVisible();
});

test("ships that may touch stay separate ships @desktop", async ({ app }) => {
  await app.begin("sheets", "Hasbro");
  await app.stroke("Флот: Лена", "А1", "Д1");
  await app.tapSquares("Флот: Лена", "А2 Б2 В2");
  await app.stroke("Флот: Лена", "Г2", "Д2");
  await expect.poll(() => app.kept()).toContain("Флот Лена: А1–Д1, А2–В2, Г2–Д2\n");
});

test("a sheet is drawn with the keyboard alone @desktop", async ({ app, page }) => {
  await app.open("sheets");
  await page.getByRole("textbox", { name: "Первый игрок" }).focus();
  await page.keyboard.type("Лена");
  await page.keyboard.press("Tab");
  await page.keyboard.type("Миша");
  for (const key of ["Tab", "ArrowDown", "Shift+Tab", "Enter"]) await page.keyboard.press(key);
  await page.getByRole("link", { name: "Листок: Миша" }).focus();
  for (const key of "Tab Space ArrowRight Enter ArrowUp ArrowDown ArrowDown ArrowRight Space".split(" ")) {
    await page.keyboard.press(key);
  }
  await expect(page.getByText("Расстановка верна.")).toBeVisible();
  expect(await app.kept()).toContain("Флот Лена: А1–Б1, В3\n");
});

test("names that cannot be told apart are refused with a sentence @desktop", async ({ app, page }) => {
  await app.open("sheets");
  for (const second of ["Лена", "Миша, Оля", "Миша: А1"]) {
    await page.getByRole("textbox", { name: "Первый игрок" }).fill("Лена");
    await page.getByRole("textbox", { name: "Второй игрок" }).fill(second);
    await expect(page.getByRole("alert")).toBeHidden();
    await app.press("Дальше");
    await expect(page.getByRole("alert")).toContainText("два разных имени");
  }
  expect(await app.kept()).toBe("");
});
