// See what happened.

import { expect, morboy, sample, test } from "./support";

test("the result and what is fair now come first, as dispute gives them", async ({ app }) => {
  await app.paste(sample("disputed.txt"));
  await app.press("Разбор");
  await expect(app.ruling).toContainText("Что делать");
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

test("the game is stepped through, a reload keeps the moment, and Back goes back one view", async ({ app, page }) => {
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
