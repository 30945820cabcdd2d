// Copy two paper sheets by touch.

import { type App, expect, morboy, ruled, sample, test } from "./support";

test("two sheets are copied with no typing but the names, and get their ruling", async ({ app, page }) => {
  await app.begin("sheets", "Учебные");
  await app.stroke("Флот: Лена", "А1", "Б1");
  await app.tapSquares("Флот: Лена", "Д4");
  await expect(page.getByText("Расстановка верна.")).toBeVisible();
  await app.tapSquares("Выстрелы: Лена", "Б2 В2 А5 А5");
  await app.mark("Выстрелы: Лена", "Точка", "А1 Г5");
  await app.press("Второй листок");
  await app.tapSquares("Флот: Миша", "Б2 В2 Д5");
  await app.tapSquares("Выстрелы: Миша", "А1 Б1 Д4 В3");
  await expect(app.square("Выстрелы: Миша", "В3")).toHaveAccessibleName("В3, крестик");
  expect(ruled(await app.kept()).codes).toEqual(["wrong-mark"]);
  await app.press("Отменить");
  await app.press("Рассудить");
  await expect(page.locator(".verdict.good .result")).toContainText("Миша");
  const record = await app.kept();
  expect(record).toContain("Флот Лена: А1–Б1, Д4\nФлот Миша: Б2–В2, Д5\n");
  expect(ruled(record)).toEqual({ status: "finished", winner: "Миша", codes: [] });
});

test("a mark on one's own fleet that the shooter lacks leaves the game undecided @phone", async ({ app }) => {
  await app.begin("sheets", "Учебные");
  await app.tapSquares("Флот: Лена", "А1 Б1 Д4");
  await app.mark("Флот: Лена", "Точка", "В3");
  await app.mark("Флот: Лена", "Крестик", "А1 Б1 Д4");
  await expect(app.square("Флот: Лена", "Д4")).toHaveAccessibleName("Д4, корабль, крестик");
  await expect(app.square("Флот: Лена", "В3")).toHaveAccessibleName("В3, точка");
  await app.press("Второй листок");
  await app.tapSquares("Флот: Миша", "Б2 В2 Д5");
  await app.tapSquares("Выстрелы: Миша", "А1 Б1");
  await app.press("Рассудить");
  await expect(app.ruling).toContainText("Д4");
  expect(ruled(await app.kept())).toEqual({ status: "undecided", winner: null, codes: ["sheets-differ"] });
});

test("a layout says at once what it lacks and where it touches @phone", async ({ app, page }) => {
  await app.begin("sheets", "Классические");
  const { width = 0, height = 0 } = (await app.square("Флот: Лена", "К10").boundingBox()) ?? {};
  expect(Math.min(width, height)).toBeGreaterThanOrEqual(30);
  await app.stroke("Флот: Лена", "Г1", "А1");
  await expect(app.ruling).toContainText("2 трёхпалубных, 3 двухпалубных");
  await app.stroke("Флот: Лена", "Д2", "Д4");
  await expect(app.ruling).toContainText("А1–Г1 и Д2–Д4 касаются");
  await expect(app.square("Флот: Лена", "Д2")).toHaveAccessibleName("Д2, корабль, ошибка");
  await app.tapSquares("Флот: Лена", "В1 Д2");
  await expect(page.getByText("касаются")).toBeHidden();
  await expect.poll(() => app.kept()).toContain("Флот Лена: Д3–Д4, А1–Б1, Г1\n");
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
  await app.press("Начать следующий корабль");
  await app.tapSquares("Флот: Лена", "Г2 Д2");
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
  for (const key of "Tab Tab Tab Space ArrowRight Enter ArrowUp ArrowDown ArrowDown ArrowRight Space".split(" ")) {
    await page.keyboard.press(key);
  }
  await expect(page.getByText("Расстановка верна.")).toBeVisible();
  expect(await app.kept()).toContain("Флот Лена: А1–Б1, В3\n");
});

test("names that cannot be told apart are refused with a sentence @desktop", async ({ app, page }) => {
  await app.open("sheets");
  for (const second of ["Лена", "Миша # 2", "Миша: А1"]) {
    await page.getByRole("textbox", { name: "Первый игрок" }).fill("Лена");
    await page.getByRole("textbox", { name: "Второй игрок" }).fill(second);
    await expect(page.getByRole("alert")).toBeHidden();
    await app.press("Дальше");
    await expect(page.getByRole("alert")).toContainText("два разных имени");
  }
  expect(await app.kept()).toBe("");
});

const ownWay =
  (app: App, ...rules: [group: string, choice: string][]) =>
  async (): Promise<void> => {
    await app.tap(app.page.getByText("Мы играем по-своему"));
    for (const [group, choice] of rules) await app.choose(choice, group);
  };

test("two whole classic sheets are copied, with the marks on their own fields @phone", async ({ app, page }) => {
  test.slow();
  const game = JSON.parse(morboy(["check", "--format", "json", "--moves", "-"], sample("classic.txt")));
  const named = ([column, row]: [number, number]): string => `${"АБВГДЕЖЗИК"[column - 1]}${row}`;
  const shots = (seat: number, areHits: boolean): string =>
    game.calls
      .filter(
        ({ player, said }: { player: string; said: string }) =>
          player === game.players[seat] && (said !== "miss") === areHits,
      )
      .map(({ cell }: { cell: [number, number] }) => named(cell))
      .join(" ");
  await app.open();
  await app.press(/Остались только листки/);
  await app.begin("sheets", "Классические");
  for (const [seat, name] of ["Лена", "Миша"].entries()) {
    for (const ship of game.fleets[seat].map((decks: [number, number][]) => decks.map(named))) {
      await (ship.length > 1
        ? app.stroke(`Флот: ${name}`, ship[0], ship.at(-1))
        : app.tapSquares(`Флот: ${name}`, ship[0]));
    }
    await expect(page.getByText("Расстановка верна.")).toBeVisible();
    await app.mark(`Флот: ${name}`, "Крестик", shots(1 - seat, true));
    await app.mark(`Флот: ${name}`, "Точка", shots(1 - seat, false));
    await app.mark(`Выстрелы: ${name}`, "Крестик", shots(seat, true));
    await app.mark(`Выстрелы: ${name}`, "Точка", shots(seat, false));
    const all = [true, false].flatMap((areHits) => [shots(0, areHits), shots(1, areHits)]);
    await expect(page.locator(".square .sign")).toHaveCount(all.join(" ").split(" ").length);
    await app.press(seat === 0 ? "Второй листок" : "Рассудить");
  }
  const winner = ["Лена", "Миша"][game.players.indexOf(game.winner)] ?? "";
  await expect(page.locator(".verdict.good .result")).toContainText(winner);
  await app.expectRuled({ status: "finished", winner, codes: [] });
});

test("every deck is crossed, crosses first, among touching ships of a player called Я @phone", async ({
  app,
  page,
}) => {
  await app.begin("sheets", "Учебные", async () => {
    await page.getByRole("textbox", { name: "Первый игрок" }).fill("Я");
    await ownWay(app, ["вплотную", "можно"])();
  });
  await app.tapSquares("Флот: Я", "А1 Б1 В1");
  await app.mark("Флот: Я", "Крестик", "А1 Б1 В1");
  await expect(page.getByRole("button", { name: /корабль, крестик/ })).toHaveCount(3);
  expect(await app.kept()).toContain("Флот Я: А1–Б1, В1–В1\n");
  await app.expectRuled({ winner: "Миша" });
});

test("wrong marks on one's own field are copied as they are, and found @phone", async ({ app }) => {
  await app.begin("sheets", "Учебные");
  await app.tapSquares("Флот: Лена", "А1 Б1 Д4");
  await app.mark("Флот: Лена", "Точка", "А1");
  await app.mark("Флот: Лена", "Крестик", "В3");
  await expect(app.square("Флот: Лена", "А1")).toHaveAccessibleName("А1, корабль, точка");
  await expect(app.square("Флот: Лена", "В3")).toHaveAccessibleName("В3, крестик");
  expect(ruled(await app.kept()).codes.filter((code) => code === "sheets-differ")).toHaveLength(2);
});

test("a bent ship is drawn where ships may touch @phone", async ({ app }) => {
  await app.begin("sheets", "Hasbro", ownWay(app, ["Изгибать", "можно"]));
  await app.tapSquares("Флот: Лена", "А1 Б1 Б2");
  await app.stroke("Флот: Лена", "Д5", "Ж5");
  await app.stroke("Флот: Лена", "Ж5", "Ж6");
  await expect.poll(() => app.kept()).toContain("Флот Лена: Д5+Е5+Ж5+Ж6, А1+Б1+Б2\n");
});

test("another preset keeps the house rules, and is refused if a mark would be lost @phone", async ({ app, page }) => {
  await app.begin("sheets", "Классические", ownWay(app, ["вплотную", "углами"]));
  await app.tapSquares("Выстрелы: Лена", "Б2 К9");
  await app.press("Правила");
  await app.choose("Учебные");
  await expect(page.getByRole("alert")).toContainText("К9");
  await app.choose("Hasbro");
  await app.press("Дальше");
  await expect(app.square("Выстрелы: Лена", "К9")).toHaveAccessibleName("К9, крестик");
  expect(await app.kept()).toContain("Правила: hasbro\nКасание: углами\n");
});

test("undo shows what it takes back and says it, and can be redone @phone", async ({ app, page }) => {
  await app.begin("sheets", "Классические");
  await expect(page.getByRole("button", { name: "Отменить" })).toBeDisabled();
  await app.tapSquares("Выстрелы: Лена", "В9");
  await app.press("Второй листок");
  await app.press("Отменить");
  await expect(page.getByText("Отменено: крестик на В9 (Лена)")).toBeInViewport();
  await expect(app.square("Выстрелы: Лена", "В9")).toHaveAccessibleName("В9");
  await expect(app.square("Выстрелы: Лена", "В9")).toBeInViewport({ ratio: 1 });
  await app.press("Вернуть отменённое");
  await expect(app.square("Выстрелы: Лена", "В9")).toHaveAccessibleName("В9, крестик");
});

test("a swipe over the fleet scrolls the page and draws nothing @phone", async ({ app, page }) => {
  await app.begin("sheets", "Классические");
  const scrolled = (): Promise<number> => page.evaluate(() => scrollY);
  await app.swipe(app.square("Флот: Лена", "Д1"), page.getByRole("heading", { name: "Мой флот" }));
  await expect.poll(scrolled).toBeGreaterThan(50);
  await app.square("Флот: Лена", "Д5").evaluate((square) => square.scrollIntoView({ block: "center" }));
  const before = await scrolled();
  await app.swipe(app.square("Флот: Лена", "Д9"), app.square("Флот: Лена", "Д1"));
  await expect.poll(scrolled).toBeGreaterThan(before + 150);
  await app.tapSquares("Флот: Лена", "А10");
  await expect.poll(() => app.kept()).toContain("Флот Лена: А10\n");
});

test("the last column is whole on the narrowest phones @phone", async ({ app, page }) => {
  await app.begin("sheets", "Классические");
  for (const width of [290, 300, 320, 344]) {
    await page.setViewportSize({ width, height: 640 });
    await app.square("Флот: Лена", "А1").evaluate((square) => square.scrollIntoView({ block: "center" }));
    await expect(app.square("Флот: Лена", "К1"), `${width}`).toBeInViewport({ ratio: 1 });
  }
});
