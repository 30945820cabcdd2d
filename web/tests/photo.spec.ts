// From photos of the two sheets to the ruling.

import { type Photo, photograph, type Sheet } from "./photographer";
import { type App, expect, expectAccessible, expectNoSidewaysScroll, ruled, test } from "./support";

const LENAS_FLEET = "XX..o ..... o.... ....X .....";
const MISHAS_FLEET = "o.... .XX.. ..... .o... ....#";
const MISHA: Sheet = [MISHAS_FLEET, "xx..o ..... o.... ....x ....."];
const LENAS_SHOTS = "o.... .xx.. ..... .o... .....";

async function pick(app: App, button: string, photos: Photo | Photo[]): Promise<void> {
  const chooser = app.page.waitForEvent("filechooser");
  await app.press(button);
  await (await chooser).setFiles(photos);
}

async function give(app: App, sheet: Sheet): Promise<void> {
  await pick(app, "Снять или выбрать фото", await photograph(app.page, sheet));
  await expect(app.page.getByText("Листок прочитан.")).toBeVisible();
  await expect(app.page.locator("img.under")).toHaveCount(2);
}

async function giveBoth(app: App, rules: string, one: Sheet, other: Sheet): Promise<void> {
  await app.begin("sheets", rules);
  await give(app, one);
  await app.press("Второй листок");
  await give(app, other);
  await app.press("Рассудить");
}

async function answer(app: App, whose: string, cell: string, seen: string): Promise<void> {
  await expect(app.page.getByText(`Листок: ${whose}`)).toBeVisible();
  await expect(app.page.getByRole("img", { name: `Клетка ${cell} на снимке` })).toBeVisible();
  await app.press(seen);
}

test("two photos with one wrong mark lead to a ruling that names the cell @phone", async ({ app, page }) => {
  const lena: Sheet = [
    "XXXX.XXX.. ....o..... XXX.XX.XX. .......... XX..X..X.. ..o....... X...X....o .......... ...o...... ..........",
    "o......... .......... ..xx...... ....o..... ...o...... .......... .......... .......... .......... .........o",
  ];
  const misha: Sheet = [
    "o.......#. #.......#. #.XX....#. #...o..... #..#..##.. .......... ###..##..# .......... #...#..... .........o",
    "xxxx.xxx.. ....o..... xxx.xx.xx. .......... xx..x..x.. ..o....... x...x....o .......... ...o...... ..........",
  ];
  await giveBoth(app, "Классические", lena, misha);
  await expect(page.getByText("осталось вопросов: 2")).toBeVisible();
  expect(ruled(await app.kept()).codes).not.toContain("wrong-mark");
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  await answer(app, "Лена", "Г5", "Точка");
  await expect(page.getByRole("button", { name: "Корабль с крестиком" })).toBeInViewport({ ratio: 1 });
  await answer(app, "Миша", "Г5", "Корабль");
  await expect(page.locator(".verdict").first()).toContainText("Г5");
  expect(ruled(await app.kept()).codes).toEqual(["wrong-mark"]);
  expect(await page.evaluate(() => JSON.stringify(localStorage).length)).toBeLessThan(10_000);
});

test("an honest game needs no question, and its board sets the rules @desktop", async ({ app, page }) => {
  await giveBoth(app, "Классические", [LENAS_FLEET, LENAS_SHOTS], MISHA);
  await expect(page.locator(".verdict.good")).toContainText("Миша");
  expect(await app.kept()).not.toContain("Не сверено");
  expect(ruled(await app.kept())).toEqual({ status: "finished", winner: "Миша", codes: [] });
});

test("a scribble on a ship's cell is asked about, and the answer replaces it @phone", async ({ app, page }) => {
  await giveBoth(app, "Учебные", [LENAS_FLEET, "o.... .xx.. ..... .o... ....@"], MISHA);
  await answer(app, "Лена", "Д5", "Пусто");
  await expect(page.locator(".verdict.good")).toContainText("Миша");
  expect(ruled(await app.kept())).toEqual({ status: "finished", winner: "Миша", codes: [] });
});

test("a fleet that breaks the rules is shown whole before it is charged @desktop", async ({ app, page }) => {
  await giveBoth(app, "Учебные", [LENAS_FLEET, LENAS_SHOTS], [MISHAS_FLEET.replace("#", "."), MISHA[1]]);
  await expect(page.getByRole("heading", { name: "На листке всё так же?" })).toBeVisible();
  await app.press("Да, всё так же");
  await expect.poll(async () => ruled(await app.kept()).codes).toContain("wrong-fleet");
});

test("grids are swapped, turned, and read again between dragged corners @desktop", async ({ app, page }) => {
  const hasSign = (cell: string, sign: string): Promise<void> =>
    expect(app.square("Флот: Лена", cell)).toHaveAccessibleName(`${cell}${sign}`);
  await app.begin("sheets", "Учебные");
  await give(app, [MISHAS_FLEET, LENAS_SHOTS]);
  await app.press("Поменять поля местами");
  await hasSign("Д5", "");
  await app.press("Поменять поля местами");
  await hasSign("Д5", ", корабль");
  await app.press("Повернуть");
  await hasSign("А5", ", корабль");
  await app.press("Указать углы");
  await expectAccessible(page);
  await page.locator(".corners").evaluate((own) => own.scrollIntoView({ block: "center" }));
  const rings = await page.getByRole("button", { name: /^Угол/ }).all();
  const boxes = await Promise.all(rings.map((ring) => ring.boundingBox()));
  const middles = boxes.map((box) => [(box?.x ?? 0) + 22, (box?.y ?? 0) + 22] as const);
  // Each ring goes to the next corner, a few pixels off, which turns the grid back.
  for (const [at, ring] of rings.entries()) {
    const [x = 0, y = 0] = middles[(at + 1) % 4] ?? [];
    // The last ring to move may now lie over this one.
    await ring.evaluate((own) => own.style.setProperty("z-index", "5"));
    await page.mouse.move(...(middles[at] ?? [0, 0]));
    await page.mouse.down();
    await page.mouse.move(x + 5, y - 4, { steps: 3 });
    await expect(page.locator(".loupe")).toBeVisible();
    await page.mouse.up();
    await ring.evaluate((own) => own.style.removeProperty("z-index"));
  }
  await app.press("Прочитать это поле");
  await hasSign("Д5", ", корабль");
  await hasSign("Б2", ", корабль, крестик");
});

test("a picture with no grid, a broken one and a repeated one each get a sentence @phone", async ({ app, page }) => {
  await app.begin("sheets", "Учебные");
  const buffer = await page.getByRole("banner").screenshot();
  await pick(app, "Снять или выбрать фото", { name: "a.png", mimeType: "image/png", buffer: buffer.subarray(0, 30) });
  await expect(page.getByRole("alert")).toContainText("не смог открыть");
  await pick(app, "Снять или выбрать фото", { name: "a.png", mimeType: "image/png", buffer });
  await expect(page.getByRole("alert")).toContainText("снимите листок ещё раз");
  await expect(page.getByRole("button", { name: /^Угол/ })).toHaveCount(4);
  expect(await app.kept()).not.toContain("Не сверено");
  await app.press("Второй листок");
  await give(app, MISHA);
  await app.press("Листок: Лена");
  await pick(app, "Другой снимок", await photograph(page, MISHA));
  await expect(page.getByRole("alert")).toContainText("уже прочитан");
});

test("photos opened as files begin a game, and after a reload its grids are still checked @desktop", async ({
  app,
  page,
}) => {
  await app.open();
  await pick(app, "Открыть файл", [await photograph(page, [LENAS_FLEET, LENAS_SHOTS]), await photograph(page, MISHA)]);
  await app.expectRuled({ status: "finished", winner: "Игрок 2", codes: [] });
  await page.reload();
  await app.press("Второй листок");
  await app.press("Рассудить");
  await expect(page.getByText("осталось вопросов: 4")).toBeVisible();
});
