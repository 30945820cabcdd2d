// A teacher's tournament, from the class list to the wall.

import type { Locator } from "@playwright/test";
import { printedSheets } from "./printed";
import { type App, expect, expectAccessible, expectNoSidewaysScroll, morboy, sample, test, textIn } from "./support";

const PHONE = { tag: "@phone" };
const CLASS = "Аня Боря Вера Глеб Даша Егор Женя Зоя Ира Коля Лена Миша".split(" ");

const desks = ({ page }: App): Locator => page.getByRole("listitem", { name: /^Стол/ });

async function begin(app: App, names: string[]): Promise<void> {
  await app.page.addInitScript("window.print = () => {}");
  await app.open();
  await app.press(/Турнир в классе/);
  await app.page
    .getByRole("textbox", { name: "Список класса" })
    .fill(names.map((name, at) => `${at + 1}. ${name}`).join("\n"));
  await app.press("Составить пары");
}

/** The first desk draws, and at the others the one on the left wins. */
async function playRound(app: App, round: number): Promise<void> {
  await expect(app.page.getByRole("heading", { name: `Тур ${round}` })).toBeVisible();
  for (const [at, desk] of (await desks(app).all()).entries()) await app.press(at === 0 ? "Ничья" : /^Победа/, desk);
  await expect(app.page.getByRole("button", { name: "Следующий тур" })).toBeEnabled();
}

async function points(app: App): Promise<Record<string, number>> {
  const { players } = JSON.parse(morboy(["standings", "--format", "json"], await app.kept()));
  return Object.fromEntries(players.map((row: { name: string; points: number }) => [row.name, row.points]));
}

test("three rounds end in a table that the command agrees with, on one A4 sheet", PHONE, async ({ app, page }) => {
  await begin(app, CLASS);
  await expect(desks(app)).toHaveCount(6);
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
  for (const round of [1, 2, 3]) {
    await playRound(app, round);
    if (round < 3) await app.press("Следующий тур");
  }
  const pairs = [...(await app.kept()).matchAll(/^(\S+) – (\S+)/gm)].map(([, ...pair]) => String(pair.sort()));
  expect(new Set(pairs).size).toBe(18);
  await app.press("Таблица");
  const counted = await points(app);
  expect(Object.values(counted).reduce((sum, own) => sum + own)).toBe(18);
  await expect(page.getByRole("rowheader")).toHaveText(Object.keys(counted));
  await expectAccessible(page);
  await app.press("Распечатать таблицу");
  await expect(page.locator(".printed .cross tbody tr")).toHaveCount(12);
  expect(await printedSheets(page)).toEqual(["210×297"]);
});

test("a reload in mid-round loses nothing, and an old result can be corrected", PHONE, async ({ app, page }) => {
  await begin(app, CLASS.slice(0, 4));
  await playRound(app, 1);
  await app.press("Следующий тур");
  await expect(page.getByRole("heading", { name: "Тур 2" })).toBeVisible();
  await app.press("Ничья");
  await expect(page.getByRole("button", { pressed: true })).toHaveCount(1);
  await page.reload();
  await expect(page.getByRole("button", { pressed: true })).toHaveAccessibleName("Ничья");
  await app.press("Тур 1");
  await app.press("Победа: Глеб");
  await expect.poll(() => app.kept()).toContain("Вера – Глеб 0:1");
  await app.press("Отменить");
  await expect.poll(() => app.kept()).toContain("Вера – Глеб 1:0");
  await app.press("Тур 2");
  await app.press("Спор и другое");
  await app.press("Ещё не сыграна");
  await app.press("Убрать этот тур");
  await expect.poll(() => app.kept()).not.toContain("Тур 2");
});

test(
  "the absent are left out, a late entry is paired, and a renamed player keeps the points",
  PHONE,
  async ({ app, page }) => {
    await begin(app, CLASS.slice(0, 4));
    await app.press("Кого нет?");
    await app.tap(page.getByRole("checkbox", { name: /Боря/ }));
    await app.press("Составить пары тура 1 заново");
    await expect(page.getByText("Без пары, получает очко: Глеб")).toBeVisible();
    await app.press("Победа: Аня");
    await app.press("Игроки");
    await page.getByRole("textbox", { name: "Новые игроки" }).fill("Зоя");
    await app.press("Добавить");
    await app.press("Изменить: Аня");
    await page.getByRole("textbox", { name: "Имя" }).fill("Анна Ким");
    await page.keyboard.press("Enter");
    await app.press("Пары");
    await app.press("Следующий тур");
    await expect(desks(app)).toHaveCount(2);
    expect(await points(app)).toEqual({ "Анна Ким": 1, Глеб: 1, Вера: 0, Боря: 0, Зоя: 0 });
    await app.press("Распечатать пары");
    await expect(page.locator(".printed tbody tr")).toHaveText([/Глеб.*Анна Ким/, /Вера.*Зоя/]);
  },
);

test("two equal names must be told apart, and names stay text", PHONE, async ({ app, page }) => {
  await begin(app, ["Саша", "Вера", "Саша"]);
  await expect(page.getByRole("alert")).toContainText("в строках 1 и 3");
  await page.getByRole("textbox", { name: "Список класса" }).fill("<i>Саша</i>\nВера");
  await app.press("Составить пары");
  await app.press("Распечатать пары");
  await expect(page.locator(".printed tbody")).toContainText("<i>Саша</i>");
  await expect(page.locator("i")).toHaveCount(0);
});

test("a quarrel comes back as the ruling, or as the teacher's decision", PHONE, async ({ app, page }) => {
  await begin(app, ["Лена", "Миша", "Вера", "Глеб"]);
  await app.press("Спор и другое");
  await app.press("Проверить запись");
  await app.openFile("партия.txt", sample("training.txt"));
  await app.press("Засчитать. Победа: Миша");
  await expect.poll(() => app.kept()).toContain("Лена – Миша 0:1");
  await app.press("Спор и другое", desks(app).last());
  await app.press("Сверить листки");
  await app.tap(page.getByText("Решить без судьи"));
  await app.press("Ничья");
  await expect.poll(() => app.kept()).toContain("Вера – Глеб ½:½");
});

test("pasted results open here, and the link holds the table and no note", PHONE, async ({ app, page }) => {
  await app.open();
  await app.openFile("итоги.txt", "Вера – Глеб 1-0 # флот Глеба: А1\nЗоя;Тимур;ничья\nКатя – Егор отложено\n");
  await expect(desks(app).last()).toContainText("Итог не прочитан");
  await app.press("Победа: Егор");
  await expect.poll(() => points(app)).toMatchObject({ Вера: 1, Зоя: 0.5, Егор: 1 });
  await app.press("Таблица");
  const link = await page.getByRole("textbox", { name: "Ссылка на таблицу" }).inputValue();
  expect(textIn(link)).not.toContain("А1");
  await page.evaluate(() => localStorage.clear());
  const parent = await app.inNewTab();
  await parent.page.goto(link);
  await expect(parent.page.getByRole("rowheader")).toHaveText(["Вера", "Егор", "Зоя", "Тимур", "Глеб", "Катя"]);
});

test("a class list in the record's place is one tap from its pairs", PHONE, async ({ app }) => {
  await app.paste([...CLASS.slice(2), "Ким Оля", "Анна-Мария"].join("\n"));
  await app.press("Это список класса: составить пары");
  await expect(desks(app)).toHaveCount(6);
  expect(await app.shelf()).toHaveLength(1);
});
