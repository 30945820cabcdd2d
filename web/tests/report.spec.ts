// The report that the command writes, and with it the replay that the page shares.

import type { Locator, Page } from "@playwright/test";
import { openOutput } from "./printed";
import { expect, expectAccessible, expectNoSidewaysScroll, ruled, sample, test } from "./support";

const TRAINING = sample("training.txt");
const TRAINING_END = "А1 hit, Б1 hit, В3 miss, Д4 hit, Д4 ring | А1 miss, Б2 hit, В2 hit, Г5 miss";
const DISPUTED = sample("disputed.txt");
const LETTERED_APART = `Столбцы Лена: АБВГДЕЖЗИЙ
Столбцы Миша: АБВГДЕЖЗИК
Флот Лена: А1–Г1, Е1–Е3, З1–З3, А3–Б3, А5–Б5, Й5–Й6, А7, В7, Д7, Ж9
Флот Миша: А1–Г1, Е1–Е3, З1–З3, А3–Б3, А5–Б5, К5–К6, А7, В7, Д7, Е8
1. Лена: Й5 мимо
2. Миша: Д5 мимо
3. Лена: Й5 (столбец 10) ранил
`;

const open = (page: Page, record: string, place = "") => openOutput(page, ["report", "-"], record, place);
const falseMiss = (page: Page) => page.locator("article", { hasText: "выстрел 52" }).first();
const frontRing = (page: Page) => page.locator(".board.front .ring");

/** What is drawn on each board, by the letter above it and the number beside it. */
function drawn(page: Page): Promise<string> {
  return page.locator(".board svg").evaluateAll((boards) => {
    const middle = (element: Element) => {
      const { x, y, width, height } = (element as SVGGraphicsElement).getBBox();
      return new DOMPoint(x + width / 2, y + height / 2);
    };
    const describe = (board: Element) => {
      // A board behind its tab has no boxes to measure.
      const figure = board.parentElement as HTMLElement;
      figure.style.display = "block";
      const labels = [...board.querySelectorAll("text:not(.doubt)")];
      const letters = labels.filter((label) => /\D/.test(label.textContent));
      const numbers = labels.filter((label) => label.textContent && middle(label).x < 0);
      const marks = [...board.querySelectorAll(".hit, .miss, .doubt")].filter(
        (mark) => getComputedStyle(mark).visibility === "visible",
      );
      const ring = board.querySelector(".ring") as SVGPathElement;
      const cells = letters.flatMap((letter) =>
        numbers.flatMap((number) => {
          const point = new DOMPoint(middle(letter).x, middle(number).y);
          const here = marks.filter((mark) => Math.hypot(middle(mark).x - point.x, middle(mark).y - point.y) < 8);
          const signs = [...here.map((mark) => mark.classList.value), ...(ring.isPointInFill(point) ? ["ring"] : [])];
          return signs.map((sign) => `${letter.textContent}${number.textContent} ${sign}`);
        }),
      );
      figure.style.display = "";
      return cells.sort().join(", ");
    };
    return boards.map(describe).join(" | ");
  });
}

const widthOf = async (element: Locator) => (await element.boundingBox())?.width ?? 0;

test("keys, buttons, the slider, the log and the address all step through the game", async ({ page }) => {
  await open(page, TRAINING);
  const caption = page.locator(".caption");
  expect(await drawn(page)).toBe(TRAINING_END);
  await page.keyboard.press("Home");
  await page.keyboard.press("ArrowLeft");
  expect(await drawn(page)).toBe(" | ");
  await page.keyboard.press("ArrowRight");
  expect(await drawn(page)).toBe(" | А1 miss, А1 ring");
  await page.getByRole("button", { name: "На ход вперёд" }).click();
  expect(await drawn(page)).toBe("А1 hit, А1 ring | А1 miss");
  await expect(page).toHaveURL(/#shot=2$/);
  await page.getByRole("slider").click();
  await expect(caption).toHaveText("4. Миша: В3 мимо");
  // The slider has the focus now, and must not take a step of its own too.
  await page.keyboard.press("ArrowLeft");
  await expect(caption).toHaveText("3. Миша: Б1 потоплен");
  await page.getByText("Лена: Г5 мимо").click();
  await expect(caption).toHaveText("7. Лена: Г5 мимо");
  await page.getByRole("button", { name: "В конец" }).click();
  expect(await drawn(page)).toBe(TRAINING_END);
  await open(page, TRAINING, "#shot=5");
  expect(await drawn(page)).toBe("А1 hit, Б1 hit, В3 miss | А1 miss, Б2 hit, Б2 ring");
});

test("a remedy that many findings share is given with each", async ({ page }) => {
  await open(page, "Лена: ? мимо\nМиша: ? мимо\n".repeat(3));
  await page.locator(".log a").last().click();
  await expect(page.locator(".caption")).toContainText("6. Миша");
  await expect(page.locator(".note p").last()).toContainText("Что делать");
});

test("a call with no number has an address too", async ({ page }) => {
  await open(page, "Лена: А1 ранил\nЛена: А1 повтор\nЛена: А2 мимо");
  await page.keyboard.press("ArrowLeft");
  await page.reload();
  await expect(page.locator(".caption")).toContainText("А1 повтор");
});

test("a fault shows its board, cell and remedy on one screen; Back and its link both work", async ({ page }) => {
  await open(page, DISPUTED);
  const button = falseMiss(page).getByRole("button", { name: "Показать на поле" });
  const expectShown = async () => {
    await expect(page.locator(".caption")).toContainText("52. Лена: Г5 мимо");
    await expect(page.locator(".note")).toContainText(await falseMiss(page).locator(".remedy").innerText());
    for (const part of [page.locator(".board.front"), frontRing(page), page.locator(".note")]) {
      await expect(part).toBeInViewport({ ratio: 0.99 });
    }
    expect(await drawn(page)).toContain("Г5 hit, Г5 ring");
  };
  await button.click();
  await expectShown();
  const link = page.url();
  await page.goBack();
  await expect(page.locator(".note")).toBeHidden();
  await expect(button).toBeInViewport();
  await page.goto("about:blank");
  await page.goto(link);
  await expectShown();
  await expectAccessible(page);
  await page.emulateMedia({ colorScheme: "dark" });
  await expectAccessible(page);
});

test("at 200% the slider and the board keep their size, and the cell stays in sight", async ({ page }) => {
  const { width, height } = page.viewportSize() ?? { width: 0, height: 0 };
  const [board, slider] = [page.locator(".board.front .grid"), page.getByRole("slider")];
  await open(page, DISPUTED);
  const usual = await widthOf(board);
  await page.evaluate(() => document.documentElement.style.setProperty("font-size", "200%"));
  expect(await widthOf(board)).toBeGreaterThanOrEqual(usual);
  expect(await widthOf(slider)).toBeGreaterThan(100);
  await expectNoSidewaysScroll(page);

  // The browser's own zoom halves the window.
  await page.setViewportSize({ width: width / 2, height: height / 2 });
  await open(page, DISPUTED);
  expect(2 * (await widthOf(board))).toBeGreaterThanOrEqual(usual);
  expect(await widthOf(slider)).toBeGreaterThan(100);
  await expectNoSidewaysScroll(page);
  await falseMiss(page).getByRole("button").click();
  await expect(frontRing(page)).toBeInViewport({ ratio: 0.99 });
  await expect(page.locator(".note")).toBeInViewport();
  await page.locator(".log li").nth(20).click();
  await expect(frontRing(page)).toBeInViewport({ ratio: 0.99 });
});

test("an unsettled column is a doubt until it is named, under numbers that can be read", async ({ page }) => {
  await open(page, LETTERED_APART, "#shot=2");
  expect(await drawn(page)).toBe("Д5 miss, Д5 ring | И5 doubt, К5 doubt");
  await page.keyboard.press("End");
  expect(await drawn(page)).toBe("Д5 miss | И5 doubt, К5 hit, К5 ring");
  const number = await page.locator(".board.front .numbers text").last().boundingBox();
  expect(number?.height).toBeGreaterThanOrEqual(14);
  await page.locator("article", { hasText: "Д7 и Е8" }).getByRole("button").click();
  expect(await drawn(page)).toBe(" | Д7 ring, Е8 ring");
});

test("a phone turns from one large board to the other", { tag: "@phone" }, async ({ page }) => {
  await open(page, DISPUTED);
  await expect(page.getByRole("img", { name: "Флот: Миша" })).toBeHidden();
  await page.getByRole("button", { name: "Флот: Миша" }).tap();
  await expect(page.getByRole("img", { name: "Флот: Миша" })).toBeVisible();
  await expect(page.getByRole("img", { name: "Флот: Лена" })).toBeHidden();
});

test("any report fits a phone, and runs nothing from the record", { tag: "@phone" }, async ({ page }) => {
  for (const record of [
    LETTERED_APART,
    sample("disputes/sheets-only.txt"),
    "Board: 26x26\nShips: 2\nFleet Ann: Y26-Z26\nFleet Bob: A1-A2\nAnn: Z1 miss\nBob: Z26 hit",
    TRAINING.replaceAll("Лена", "Щ".repeat(60)).replaceAll("Миша", "山田太郎"),
    TRAINING.replace("Дата", "Заметка: <script>console.error(1)</script><img src=x>\nДата"),
  ]) {
    await open(page, record);
    await expect(page.locator(".board.front svg")).toBeVisible();
    await expectNoSidewaysScroll(page);
  }
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the report has both boards, every finding with its remedy, and no dead control", async ({ page }) => {
    await open(page, DISPUTED, "#shot=1");
    await expect(page.locator(".board svg:visible")).toHaveCount(2);
    await expect(page.locator("article")).toHaveCount(ruled(DISPUTED).codes.length);
    await expect(falseMiss(page).locator(".remedy")).toBeVisible();
    await expect(page.locator("button:visible, input:visible")).toHaveCount(0);
    await page.locator(".log li", { hasText: "52." }).getByRole("link").click();
    await expect(falseMiss(page)).toBeInViewport();
  });
});
