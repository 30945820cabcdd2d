// Seal a fleet, and check the opponent's seal.

import { createHash } from "node:crypto";
import { type App, expect, morboy, ruled, test } from "./support";

async function sealLena(app: App): Promise<string> {
  await app.begin("seal", "Учебные");
  await app.press("Запечатать флот");
  await app.tapSquares("Флот: Лена", "А1 Б1");
  await expect(app.page.getByRole("button", { name: "Запечатать" })).toBeDisabled();
  await app.tapSquares("Флот: Лена", "Д4");
  await app.press("Запечатать");
  return app.page.getByRole("textbox", { name: "Печать" }).inputValue();
}

test("a fleet is sealed, and its key stays on the device until it is asked for", async ({ app, page }) => {
  const seal = await sealLena(app);
  expect(seal).toMatch(/^Печать Лена: [0-9a-f]{32}$/);
  await page.reload();
  await expect(page.getByRole("textbox", { name: "Ключ и флот" })).toBeHidden();
  await app.press("Показать ключ и флот");
  const disclosure = await page.getByRole("textbox", { name: "Ключ и флот" }).inputValue();
  const [, key = ""] = /Ключ Лена: ([0-9a-f]{32})/.exec(disclosure) ?? [];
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
  await app.press("Печать");
  await expect(page.getByText("печать сходится")).toBeVisible();
  expect(ruled(await app.kept()).codes).toEqual(["missing-fleet"]);
});

test("the opponent's seal holds for their fleet, and breaks for a moved ship", async ({ app, page }) => {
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
  await expect(card.getByRole("status")).toContainText("печать сходится");
});
