// Installing, working offline, and getting a new build.

import { readdirSync, readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { buildAgain, dist, serve } from "../scripts/browser.js";
import { App, expect, sample, test } from "./support";

test("the page installs, and works with no network @phone", async ({ app, page, context }) => {
  await app.open();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const browser = await context.newCDPSession(page);
  const { errors, data } = await browser.send("Page.getAppManifest");
  expect([errors, JSON.parse(data ?? "").display]).toEqual([[], "standalone"]);
  const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

  await context.setOffline(true);
  const response = await page.goto(`${app.url}index.html?from=chat`);
  expect(response?.fromServiceWorker()).toBe(true);
  await app.press("Спор");
  await expect(app.ruling).toContainText("90 выстрелов");
});

test("a new build takes the old one's place, keeps the games, and works offline @phone", async ({
  page,
  context,
  noise,
}) => {
  let folder = dist;
  const server = await serve(() => folder);
  const app = new App(page, server.url, true);
  await app.paste(sample("training.txt"));
  await page.waitForFunction(() => navigator.serviceWorker.controller);

  folder = pathToFileURL(`${buildAgain(test.info().outputPath("next"), "next")}/`);
  await expect(async () => {
    await page.reload();
    expect(await page.locator("meta[name=generator]").getAttribute("content")).toBe("morboy next");
  }).toPass({ timeout: 60_000, intervals: [3000] });
  await expect.poll(() => page.evaluate(() => caches.keys())).toHaveLength(1);
  await context.setOffline(true);
  await page.reload();
  await expect(app.ruling).toContainText("8 выстрелов");
  server.close();
  noise.splice(0, Infinity, ...noise.filter((line) => !line.startsWith(server.url)));
});

test("the page is under 2 MB gzipped @desktop", () => {
  const sizes = readdirSync(dist).map((name) => gzipSync(readFileSync(new URL(name, dist))).length);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(2_000_000);
});
