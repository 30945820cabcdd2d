// Languages, colours, screen readers and zoom.

import { type App, expect, expectAccessible, expectNoSidewaysScroll, sample, test } from "./support";

/** Brings up each view with something in it. */
async function visitEveryView(app: App, look: () => Promise<void>): Promise<void> {
  const { page } = app;
  const at = async (shown: string | RegExp): Promise<void> => {
    await expect(page.getByRole("main").getByText(shown).first()).toBeVisible();
    await look();
  };
  await app.open();
  await at("Здесь появится");
  await app.press("Листки");
  await app.tap(page.getByText("Мы играем по-своему"));
  await at("Изгибать корабли");
  await app.begin("sheets", "Классические");
  await app.tapSquares("Флот: Лена", "А1 Б2");
  await at("касаются");
  await app.press("Новая");
  await app.begin("seal", "Учебные");
  await app.press("Запечатать флот");
  await app.tapSquares("Флот: Лена", "А1 Б1 Д4");
  await app.press("Поставить печать");
  await app.press("Показать ключ и флот");
  await at("Ключ переписан");
  await app.press("Счёт");
  await app.score("Лена В3 Убил");
  await app.tapSquares("Выстрелы: Лена", "В3");
  await at("Назовите другую клетку");
  await app.press("Закончить и открыть флоты");
  await at("Теперь откройте листки");
  await app.press("Запись");
  await app.openFile("серия.txt", `${sample("disputed.txt")}\n${sample("training.txt")}`);
  await at("Партий в записи: 2");
  await app.press("На поле");
  await at("Ход партии");
  await app.press("Отправить");
  await at("Скопировать");
  await app.press("Партии");
  await at("открыта");
}

for (const [colorScheme, tag] of [
  ["light", "@phone"],
  ["dark", "@desktop"],
] as const) {
  test(`axe finds nothing serious in any view, in ${colorScheme} colours ${tag}`, async ({ app, page }) => {
    test.slow();
    await page.emulateMedia({ colorScheme });
    await visitEveryView(app, async () => {
      await expectNoSidewaysScroll(page);
      await expectAccessible(page);
    });
  });
}

test("every view fits a phone at 200% zoom @phone", async ({ app, page }) => {
  await page.setViewportSize({ width: 180, height: 320 });
  await visitEveryView(app, () => expectNoSidewaysScroll(page));
});

test("a page in dark colours prints dark on white @desktop", async ({ app, page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await app.paste(sample("disputed.txt"));
  await app.press("Разбор");
  await page.emulateMedia({ media: "print" });
  for (const text of [".verdict .result", ".replay"]) {
    await expect(page.locator(text)).toHaveCSS("color", "rgb(28, 36, 51)");
  }
});

test("a change of view moves the focus to its heading @desktop", async ({ app, page }) => {
  await app.open();
  await page.getByRole("link", { name: "Счёт", exact: true }).press("Enter");
  await expect(page.getByRole("heading", { name: "Счёт" })).toBeFocused();
  await page.goBack();
  await expect(page.getByRole("heading", { name: "Судья для морского боя" })).toBeFocused();
});

test.describe("in an English browser", () => {
  test.use({ locale: "en-GB", colorScheme: "dark" });

  test("the page and its records are English, and the switches are remembered @phone", async ({ app, page }) => {
    await app.open("score");
    await page.getByRole("textbox", { name: "First player" }).fill("Ann");
    await page.getByRole("textbox", { name: "Second player" }).fill("Bob");
    await app.press("Next");
    await app.tapSquares("Shots: Ann", "J10");
    await app.press("Miss");
    await expect(app.ruling).toContainText("Bob shoots");
    expect(await app.kept()).toMatch(
      /^Battleship\nPlayers: Ann, Bob\nDate: \d+ \w+ \d+\nRules: classic\nFirst: Ann\n\n1\. Ann: J10 miss\n$/,
    );
    await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");

    await app.press("Light colours");
    await app.press("Русский");
    await page.reload();
    await expect(app.ruling).toContainText("Стреляет Bob");
    await expect(page.locator("html")).toHaveAttribute("lang", "ru");
    await expect(page.locator("html")).toHaveCSS("color-scheme", "light");
  });
});
