// The main paths in Firefox, and in WebKit, the engine of every browser on an iPhone.

import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import { buildAgain, dist, serve } from "../scripts/browser.js";
import { repository, textIn } from "./support";
import { Browser, ENGINES, soon } from "./webdriver";

for (const [name, engine] of Object.entries(ENGINES)) {
  test.describe(name, () => {
    let browser: Browser;
    let site: Awaited<ReturnType<typeof serve>>;
    test.beforeAll(async () => {
      [browser, site] = [await Browser.start(engine), await serve()];
    });
    test.afterAll(async () => {
      site.close();
      await browser.close();
    });

    test("from a file, the page rules on what is typed and on a file that it opens", async () => {
      await browser.open(new URL("index.html", dist).href);
      await browser.click(browser.find(".editor"));
      await browser.driver.actions().sendKeys("Ann: A1 miss\nBob: B2 hit").perform();
      await browser.sees(".verdict", "2 выстрела");
      await browser.driver.executeScript("document.querySelector('input[type=file]').hidden = false");
      await browser.find("input[type=file]").sendKeys(`${repository}samples/disputed.txt`);
      await browser.sees(".verdict", "90 выстрелов");
    });

    test("two sheets are copied and ruled on, and their link opens the review", async () => {
      await browser.open(site.url);
      await browser.begin("Листки");
      const [from, to] = [browser.square("Флот: Лена", "А1"), browser.square("Флот: Лена", "Б1")];
      await browser.reveal(from);
      await browser.driver.actions().move({ origin: from }).press().move({ origin: to }).release().perform();
      await browser.tap("Флот: Лена", "Д4");
      await browser.press("Крестик");
      await browser.tap("Флот: Лена", "А1 Б1 Д4");
      await browser.press("Второй листок");
      await browser.tap("Флот: Миша", "Б2 В2 Д5");
      await browser.tap("Выстрелы: Миша", "А1 Б1 Д4");
      await browser.press("Рассудить");
      await browser.sees(".verdict.good .result", "Миша");
      await browser.press("Отправить");
      await soon(() => browser.find(".sendable").isDisplayed());
      const link = (await browser.find(".sendable").getAttribute("value")) ?? "";
      expect(textIn(link)).toContain("Флот Лена: А1–Б1, Д4\n");
      await browser.press("Скопировать");
      await browser.sees(".notices", "Скопировано");
      await browser.driver.executeScript("localStorage.clear()");
      await browser.open(link);
      await browser.sees(".verdict.good .result", "Миша");
    });

    test("a fleet is sealed and a game is scored across a reload, and the seal holds", async () => {
      await browser.open(site.url);
      await browser.begin("Запечатать");
      await browser.press("Запечатать флот");
      await browser.tap("Флот: Лена", "А1 Б1 Д4");
      await browser.press("Поставить печать");
      await browser.press("Показать ключ");
      await browser.press("Ключ переписан");
      await browser.press("Вести счёт");
      for (const [cell, answer] of Object.entries({ Б2: "Ранил", В2: "Убил", Д5: "Убил" })) {
        await browser.tap("Выстрелы: Лена", cell);
        await browser.press(answer);
        if (cell === "Д5") break;
        await browser.sees(".so-far", cell);
        await browser.driver.navigate().refresh();
      }
      await browser.press("Открыть запечатанный флот");
      await browser.sees(".list", "Изменить");
      await browser.press("Запечатать");
      await browser.sees(".note.good", "Лена");
    });

    test("a new build takes the old one's place, keeps the game, and works with the server gone", async () => {
      let folder = dist;
      const server = await serve(() => folder);
      await browser.open(server.url);
      await browser.press("Спор");
      await soon(async () => {
        expect(await browser.driver.executeScript("return navigator.serviceWorker.controller !== null")).toBe(true);
      });
      folder = pathToFileURL(`${buildAgain(test.info().outputPath("next"), "next")}/`);
      await expect(async () => {
        await browser.driver.navigate().refresh();
        expect(await browser.find("meta[name=generator]").getAttribute("content")).toBe("morboy next");
      }).toPass({ timeout: 60_000, intervals: [3000] });
      server.close();
      await browser.open(server.url);
      await browser.sees(".verdict", "90 выстрелов");
    });
  });
}
