// Redraws docs/page.png: three views of the page on a phone.

import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";
import { launchOptions, serve } from "./browser.js";

const [WIDTH, HEIGHT, GAP] = [360, 648, 24];
const [server, browser] = [await serve(), await chromium.launch(launchOptions)];
const page = await browser.newPage({
  viewport: { width: WIDTH, height: HEIGHT },
  deviceScaleFactor: 1.5,
  locale: "ru-RU",
});
/** @type {string[]} */
const screens = [];

/** @param {string} name */
const press = (name) => page.getByRole("button", { name }).or(page.getByRole("link", { name })).first().click();

async function keepScreen() {
  await page.mouse.move(0, 0);
  screens.push((await page.screenshot()).toString("base64"));
}

await page.goto(`${server.url}#score`);
await page.getByRole("textbox", { name: "Первый игрок" }).fill("Лена");
await page.getByRole("textbox", { name: "Второй игрок" }).fill("Миша");
await press("Дальше");
const calls = "В3 Ранил,В4 Ранил,В5 Убил,Е2 Мимо,А1 Мимо,И9 Убил,Д8 Мимо,Б7 Мимо,Ж5 Ранил".split(",");
for (const [count, call] of calls.entries()) {
  for (const name of call.split(" ")) await press(name);
  await page
    .getByRole("status")
    .getByText(`${count + 1}. `)
    .waitFor();
}
await press("З5");
await page.getByText("Что отвечает").waitFor();
await keepScreen();

await press("Запись");
await press("Новая");
await press("Спор");
await page.getByText("90 выстрелов").waitFor();
await press("Разбор");
await press("Показать на поле");
await page.locator(".replay .note").waitFor();
await keepScreen();

await press("Запись");
await press("Переписка");
await page.getByText("9 выстрелов").waitFor();
await page.locator(".cm-scroller").evaluate((scroller) => scroller.scrollTo(0, 470));
await keepScreen();

await page.goto("about:blank");
await page.setViewportSize({ width: 3 * WIDTH + 4 * GAP, height: HEIGHT + 2 * GAP });
const phones = [screens[2], screens[0], screens[1]].map((png) => `<img src="data:image/png;base64,${png}">`);
await page.setContent(`<style>body { display: flex; gap: ${GAP}px; margin: ${GAP}px; background: #1d4696 }
  img { width: ${WIDTH}px; border-radius: 18px }</style>${phones.join("")}`);
await page.screenshot({ path: fileURLToPath(new URL("../../docs/page.png", import.meta.url)) });
await browser.close();
server.close();
