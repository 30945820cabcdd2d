// The system's Firefox and WebKit, which Playwright cannot drive, through their own WebDriver servers.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { expect } from "@playwright/test";
import { Builder, By, type WebDriver, type WebElement } from "selenium-webdriver";

export const ENGINES = {
  Firefox: {
    server: ["geckodriver"],
    capabilities: { browserName: "firefox", "moz:firefoxOptions": { args: ["-headless"] } },
  },
  WebKit: { server: ["xvfb-run", "--auto-servernum", "WebKitWebDriver"], capabilities: { browserName: "MiniBrowser" } },
};

/** Tries again until it passes, since WebDriver waits for nothing. */
export const soon = (attempt: () => Promise<unknown>): Promise<void> =>
  expect(attempt).toPass({ timeout: 40_000, intervals: [50, 100, 200] });

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}

export class Browser {
  constructor(
    readonly driver: WebDriver,
    readonly close: () => Promise<void>,
  ) {}

  static async start({ server, capabilities }: (typeof ENGINES)[keyof typeof ENGINES]): Promise<Browser> {
    const [port, [command = "", ...parameters]] = [await freePort(), server];
    const { pid } = spawn(command, [...parameters, `--port=${port}`], { detached: true, stdio: "ignore" });
    if (pid === undefined) throw new Error(`${command} is not installed`);
    const address = `http://127.0.0.1:${port}`;
    await soon(() => fetch(`${address}/status`));
    const driver = new Builder().usingServer(address).withCapabilities(capabilities).build();
    return new Browser(driver, () => driver.quit().finally(() => process.kill(-pid)));
  }

  /** Opens the page afresh, in Russian. */
  async open(url: string): Promise<void> {
    await this.driver.get("about:blank");
    await this.driver.get(url);
    if ((await this.driver.executeScript("return document.documentElement.lang")) !== "ru") await this.press("Русский");
  }

  find(selector: string): WebElement {
    return this.driver.findElement(By.css(selector));
  }

  /** Presses the first control whose text begins so. */
  press(words: string): Promise<void> {
    const path = `//*[self::button or self::a or self::label][starts-with(normalize-space(), "${words}")]`;
    return soon(() => this.click(this.driver.findElement(By.xpath(path))));
  }

  reveal(element: WebElement): Promise<void> {
    return this.driver.executeScript("arguments[0].scrollIntoView({ block: 'center' })", element);
  }

  async click(element: WebElement): Promise<void> {
    await this.reveal(element);
    expect(await element.isEnabled()).toBe(true);
    await element.click();
  }

  square(board: string, cell: string): WebElement {
    return this.find(`[aria-label="${board}"] .square:is([aria-label="${cell}"], [aria-label^="${cell},"])`);
  }

  async tap(board: string, cells: string): Promise<void> {
    for (const cell of cells.split(" ")) await soon(() => this.click(this.square(board, cell)));
  }

  /** Waits for these words in the first such element. */
  sees(selector: string, words: string): Promise<void> {
    return soon(async () => {
      const shown = await this.driver.executeScript(
        "return document.querySelector(arguments[0])?.textContent",
        selector,
      );
      expect(shown).toContain(words);
    });
  }

  /** Fills in the form of a touch view for Лена and Миша, under the training rules. */
  async begin(view: string): Promise<void> {
    await this.press("Партии");
    await this.press("Новая партия");
    await this.press(view);
    await this.press("Учебные");
    await this.find(".pair label:first-child input").sendKeys("Лена");
    await this.find(".pair label:last-child input").sendKeys("Миша");
    await this.press("Дальше");
    await this.sees(".heading", "Правила");
  }
}
