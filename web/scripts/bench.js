// The page's size, and the time from a keystroke to the frame that shows its ruling.

import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { dist, launchOptions, serve } from "./browser.js";

const KEYSTROKES = 60;
const SLOWDOWN = 4;

const classic = readFileSync(new URL("../../samples/classic.txt", import.meta.url), "utf8").replace(
  /\s*Победитель.*/s,
  "",
);
const RECORDS = {
  "one shot": "Лена: А1 мимо",
  "a full classic game": classic,
  "the same, fleets hidden": classic.replace(/^Флот .*\n/gm, ""),
};

/** Runs in the page, before its script. It leaves `timing`: a promise for the latest keystroke. */
function watch() {
  addEventListener(
    "keydown",
    ({ timeStamp }) => {
      const status = /** @type {Element} */ (document.querySelector("[role=status]"));
      const timing = new Promise((timed) => {
        const observer = new MutationObserver(() => {
          if (status.ariaBusy === "true") return;
          observer.disconnect();
          requestAnimationFrame(() => setTimeout(() => timed(performance.now() - timeStamp)));
        });
        observer.observe(status, { attributeFilter: ["aria-busy"] });
      });
      Object.assign(window, { timing });
    },
    { capture: true },
  );
}

/** Runs in the worker. It leaves `timing`: how long the latest request took, up to its reply. */
function watchWorker() {
  const { onmessage } = self;
  self.onmessage = async (event) => {
    const start = performance.now();
    await onmessage?.call(self, event);
    Object.assign(self, { timing: performance.now() - start });
  };
}

/** @param {number[]} times @param {number} share */
const percentile = (times, share) => times.toSorted((a, b) => a - b)[Math.ceil(times.length * share) - 1] ?? 0;

/**
 * Rubs out the record's last letter and types it again, over and over.
 * @param {import("@playwright/test").Page} page @param {string} letter @param {number} rate
 * @returns {Promise<[whole: number, inWorker: number][]>}
 */
async function retype(page, letter, rate) {
  const browser = await page.context().newCDPSession(page);
  await browser.send("Emulation.setCPUThrottlingRate", { rate });
  /** @type {[number, number][]} */
  const timings = [];
  for (let count = 0; count < KEYSTROKES; count += 1) {
    if (count % 2 === 0) await page.keyboard.press("Backspace");
    else await browser.send("Input.dispatchKeyEvent", { type: "keyDown", key: letter, text: letter });
    timings.push([await page.evaluate("timing"), Number(await page.workers()[0]?.evaluate("timing"))]);
  }
  return timings;
}

const gzipped = readdirSync(dist).reduce((sum, name) => sum + gzipSync(readFileSync(new URL(name, dist))).length, 0);
console.log(`dist/, gzipped: ${(gzipped / 1e6).toFixed(2)} MB\n`);

const [server, browser] = [await serve(), await chromium.launch(launchOptions)];
/** @type {Record<string, object>} */
const table = {};
let least = 0;
for (const [name, record] of Object.entries(RECORDS)) {
  const page = await browser.newPage({ viewport: { width: 360, height: 640 }, locale: "ru-RU" });
  await page.addInitScript(watch);
  await page.goto(`${server.url}#1:${gzipSync(record).toString("base64url")}`);
  await page.locator(".verdict").waitFor();
  await page.workers()[0]?.evaluate(watchWorker);
  await page.getByRole("textbox").press("ControlOrMeta+End");
  const unslowed = await retype(page, record.slice(-1), 1);
  const slowed = await retype(page, record.slice(-1), SLOWDOWN);
  // Chromium slows only the main thread, so the worker's share is scaled up here.
  const inWorker = percentile(
    unslowed.map(([, own]) => own),
    0.5,
  );
  const times = slowed.map(([whole]) => whole + (SLOWDOWN - 1) * inWorker);
  const median = percentile(times, 0.5);
  least ||= median;
  table[name] = {
    "median, ms": Math.round(median),
    "95th, ms": Math.round(percentile(times, 0.95)),
    "× one shot": Number((median / least).toFixed(1)),
    "worker unslowed, ms": Number(inWorker.toFixed(1)),
  };
  await page.close();
}
console.log(`From a keystroke to its ruling, with the CPU slowed ${SLOWDOWN} times:`);
console.table(table);
await browser.close();
server.close();
