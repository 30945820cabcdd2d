// Seal a fleet, and check the opponent's seal.

import { createHash } from "node:crypto";
import { type App, expect, linkTo, morboy, ruled, sample, test } from "./support";

/** Gives the seal's line, and the file that the key was saved in. */
async function sealLena(app: App): Promise<[seal: string, saved: string]> {
  await app.begin("seal", "Учебные");
  await app.press("Запечатать флот");
  await app.tapSquares("Флот: Лена", "А1 Б1");
  await expect(app.page.getByRole("button", { name: "Поставить печать" })).toBeDisabled();
  await app.tapSquares("Флот: Лена", "Д4");
  await app.press("Поставить печать");
  const seal = app.page.getByRole("textbox", { name: "Печать" });
  await expect(app.page.getByText("сохраните ключ")).toBeVisible();
  await expect(seal).toBeHidden();
  const saved = await app.download("Сохранить ключ файлом");
  return [await seal.inputValue(), saved];
}

test("a fleet is sealed, and its key stays on the device until it is asked for", async ({ app, page }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => document.body.toggleAttribute("data-asked", true);
  });
  const [seal, saved] = await sealLena(app);
  await expect(page.locator("body")).toHaveAttribute("data-asked");
  expect(seal).toMatch(/^Печать Лена: [0-9a-f]{32}$/);
  await page.reload();
  await expect(page.getByRole("textbox", { name: "Ключ и флот" })).toBeHidden();
  await app.press("Показать ключ и флот");
  const disclosure = await page.getByRole("textbox", { name: "Ключ и флот" }).inputValue();
  const [, key = ""] = /Ключ Лена: ([0-9a-f]{32})/.exec(disclosure) ?? [];
  expect(saved.trim()).toBe(disclosure);
  expect(disclosure).toContain("Флот Лена: А1–Б1, Д4");
  expect(seal).toContain(createHash("sha256").update(`morboy-seal-1 ${key} 1,1+2,1 5,4`).digest("hex").slice(0, 32));

  await app.press("Отправить", page.getByRole("banner"));
  for (const sent of [
    await app.kept(),
    await app.download("Сохранить запись начисто"),
    await app.download("Сохранить разбор"),
  ]) {
    expect(sent).not.toContain(key);
    expect(sent).not.toContain("А1–Б1");
  }

  await app.press("Счёт");
  await app.score("Лена Б2 Ранил", "Лена В2 Убил", "Лена Д5 Убил");
  await app.press("Открыть запечатанный флот");
  await app.visit("Запечатать");
  await expect(page.locator(".note.good")).toBeVisible();
  expect(ruled(await app.kept()).codes).toEqual(["missing-fleet"]);
});

test("the opponent's seal holds for their fleet, and breaks for a moved ship @phone", async ({ app, page }) => {
  const { seal, key } = JSON.parse(
    morboy(["seal", "--format", "json", "-"], "Правила: учебные\nФлот Михаил: Б2–В2, Д5"),
  );
  await app.begin("seal", "Учебные");
  const card = page.getByRole("region", { name: "Миша" });
  await app.tap(card.getByText("Мне прислали печать"));
  await card.getByRole("textbox").fill(`Печать Михаил: ${seal.slice(1)}`);
  await app.press("Сохранить печать", card);
  await expect(card.getByRole("alert")).toContainText("32");
  await card.getByRole("textbox").fill(`Печать Михаил: ${seal}`);
  await app.press("Сохранить печать", card);

  const check = async (message: string): Promise<void> => {
    await card.getByRole("textbox", { name: /После игры/ }).fill(message);
    await app.press("Проверить", card);
  };
  await check(`Ключ Михаил: ${key}`);
  await expect(card.getByRole("alert")).toContainText("флота нет");
  await check(`Флот Михаил: Б2–В2, Д4\nКлюч Михаил: ${key}`);
  await expect(card.locator("[role=status] .error")).toBeVisible();
  expect(ruled(await app.kept()).codes).toContain("broken-seal");
  await check(`Флот Михаил: Д5, В2–Б2\nКлюч Михаил: ${key}`);
  await expect(card.locator(".note.good")).toBeVisible();
});

const THEIRS = "fd1957169983cacfd98bcbf2b3e3ff59";

async function pasteSeal(app: App, message: string): Promise<void> {
  const card = app.page.getByRole("region", { name: "Миша" });
  if (await card.getByRole("textbox").isHidden()) await app.tap(card.getByText("Мне прислали печать"));
  await card.getByRole("textbox").fill(message);
  await app.press("Сохранить печать", card);
}

test("one's own seal or key is not taken for the opponent's @phone", async ({ app, page }) => {
  const [seal, saved] = await sealLena(app);
  const card = page.getByRole("region", { name: "Миша" });
  for (const own of [seal, seal.slice(-32), saved, saved.trim().slice(-32)]) {
    await pasteSeal(app, own);
    await expect(card.getByRole("alert")).toContainText("другого игрока");
  }
  await pasteSeal(app, `Ключ Миша: ${THEIRS}\nФлот Миша: Б2–В2, Д5`);
  await expect(card.getByRole("alert")).toContainText("ключ, а не печать");
  await pasteSeal(app, THEIRS);
  await card.getByRole("textbox", { name: /После игры/ }).fill(saved);
  await app.press("Проверить", card);
  await expect(card.getByRole("alert")).toContainText("другого игрока");
  expect(await app.kept()).not.toMatch(/Ключ|Флот/);
});

test("a seal is withdrawn before play, and one that was sent in time is entered after it began @phone", async ({
  app,
  page,
}) => {
  await sealLena(app);
  await app.press("Убрать печать");
  await expect(page.getByRole("link", { name: "Запечатать флот" })).toHaveCount(2);
  await app.visit("Счёт");
  await app.score("Лена А1 Мимо");
  await app.visit("Запечатать");
  await pasteSeal(app, THEIRS);
  await expect.poll(() => app.kept()).toContain(`Лена\n\nПечать Миша: ${THEIRS}\n\n1. Лена`);
  await expect(page.getByRole("button", { name: "Убрать печать" })).toBeHidden();
});

test("a link with another seal than the one that was kept says so @phone", async ({ app, page }) => {
  await app.begin("seal", "Учебные");
  await pasteSeal(app, THEIRS);
  await expect.poll(() => app.kept()).toContain(THEIRS);
  const kept = await app.kept();
  await app.open(linkTo(`${kept.replace(THEIRS, "1a".repeat(16))}\n1. Лена: А1 мимо\n`));
  await expect(page.getByRole("alert")).toContainText(THEIRS);
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("Миша");
  expect(await app.shelf()).toContain(kept);
});

test("a broken seal comes before one that holds, and nothing is green @phone", async ({ app, page }) => {
  const sealed = (fleet: string): string => morboy(["seal", "-"], `Правила: учебные\n${fleet}`).trim();
  const seals = `${sealed("Флот Лена: А1–Б1, Д4")}\n${sealed("Флот Миша: Б2–В2, Г5")}\n`;
  await app.paste(sample("training.txt").replace("Флот Лена", `${seals}Флот Лена`));
  await expect(page.locator(".verdict.error")).toContainText(/Сыграйте заново.*Миш.*Лен/);
  await app.visit("Запечатать");
  await expect(page.getByRole("region").getByRole("heading")).toHaveText(["Миша", "Лена"]);
  await expect(page.locator(".note.error")).toBeVisible();
  await expect(page.locator(".good")).toHaveCount(0);
});
