import { defineConfig } from "@playwright/test";
import { launchOptions } from "./scripts/browser.js";
import type { Options } from "./tests/support";

const engines = "engines.spec.ts";

// A test runs on a phone from a server and at a desk from a file, unless it is tagged for one of them.
export default defineConfig<Options>({
  testDir: "tests",
  testIgnore: engines,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  forbidOnly: true,
  reporter: "list",
  use: { launchOptions, locale: "ru-RU", actionTimeout: 20_000 },
  projects: [
    {
      name: "phone",
      grepInvert: /@desktop/,
      use: { from: "server", viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true },
    },
    { name: "desktop", grepInvert: /@phone/, use: { from: "file", viewport: { width: 1280, height: 800 } } },
    { name: "engines", testIgnore: [], testMatch: engines },
  ],
});
