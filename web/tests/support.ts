// The fixtures, and a person's ways of using the page.

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gunzipSync, gzipSync } from "node:zlib";
import { AxeBuilder } from "@axe-core/playwright";
import { test as base, expect, type Locator, type Page } from "@playwright/test";
import { dist, serve } from "../scripts/browser.js";

export { expect };

export const repository = fileURLToPath(new URL("../../", import.meta.url));

export const sample = (name: string): string => readFileSync(`${repository}samples/${name}`, "utf8");

/** What the command prints. MORBOY names it; otherwise it is the one that `cargo build` makes. */
export function morboy(parameters: string[], input = ""): string {
  const command = process.env.MORBOY ?? `${repository}target/debug/morboy`;
  const { stdout, error } = spawnSync(command, parameters, { input, encoding: "utf8", cwd: repository });
  if (error) throw error;
  return stdout;
}

/** Every finding's kind and the result, as the command rules on a record. */
export function ruled(record: string): { status: string; winner: string | null; codes: string[] } {
  const { status, winner, findings } = JSON.parse(morboy(["check", "--format", "json", "-"], record));
  return { status, winner, codes: findings.map(({ code }: { code: string }) => code) };
}

/** The fragment of a link to this record. */
export const linkTo = (text: string | Buffer): string => `1:${gzipSync(text).toString("base64url")}`;

/** The record that a link holds. */
export const textIn = (link: string): string =>
  gunzipSync(Buffer.from(/#1:([\w-]+)/.exec(link)?.[1] ?? "", "base64url")).toString();

export class App {
  constructor(
    readonly page: Page,
    readonly url: string,
    readonly hasTouch: boolean,
  ) {}

  get editor(): Locator {
    return this.page.getByRole("textbox", { name: /Запись партии|The record of the game/ });
  }

  get ruling(): Locator {
    return this.page.getByRole("status").first();
  }

  async open(address = ""): Promise<void> {
    await this.page.goto(`${this.url}#${address}`);
  }

  tap(target: Locator): Promise<void> {
    return this.hasTouch ? target.tap() : target.click();
  }

  /** Taps the button or the link with exactly this name. */
  press(name: string | RegExp, within: Page | Locator = this.page): Promise<void> {
    const named = { name, exact: true };
    return this.tap(within.getByRole("button", named).or(within.getByRole("link", named)).first());
  }

  /** Opens a view by its name in the header. */
  visit(view: string): Promise<void> {
    return this.press(view, this.page.getByRole("banner"));
  }

  choose(name: string | RegExp, group?: string | RegExp): Promise<void> {
    return this.tap((group ? this.page.getByRole("group", { name: group }) : this.page).getByRole("radio", { name }));
  }

  /** Takes a pencil, and marks these squares of a player's own field or of their shots. */
  async mark(board: string, pencil: "Крестик" | "Точка", cells: string): Promise<void> {
    await this.choose(pencil, board.startsWith("Флот") ? "на своём поле" : "отмечать выстрелы");
    await this.tapSquares(board, cells);
  }

  async paste(text: string): Promise<void> {
    await this.open();
    await this.editor.press("ControlOrMeta+End");
    await this.editor.evaluate((editor, pasted) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", pasted);
      editor.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    }, text);
    await expect(this.ruling).toHaveAttribute("aria-busy", "false");
  }

  async openFile(name: string, content: Buffer | string): Promise<void> {
    const chooser = this.page.waitForEvent("filechooser");
    await this.press("Открыть файл");
    await (await chooser).setFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(content) });
  }

  /** Fills in the form of a touch view for Лена and Миша. */
  async begin(view: string, rules: string, more = async (): Promise<void> => {}): Promise<void> {
    await this.open(view);
    await this.page.getByRole("textbox", { name: "Первый игрок" }).fill("Лена");
    await this.page.getByRole("textbox", { name: "Второй игрок" }).fill("Миша");
    await this.choose(rules);
    await more();
    await this.press("Дальше");
    await expect(this.page.getByRole("button", { name: "Правила" })).toBeVisible();
  }

  square(board: string, cell: string): Locator {
    return this.page.getByRole("group", { name: board }).getByRole("button", { name: new RegExp(`^${cell}(,|$)`) });
  }

  async tapSquares(board: string, cells: string): Promise<void> {
    for (const cell of cells.split(" ")) await this.tap(this.square(board, cell));
  }

  /** Draws a finger, or the mouse, from one square to another. */
  async stroke(board: string, from: string, to: string): Promise<void> {
    await this.square(board, to).evaluate((square) => square.scrollIntoView({ block: "center" }));
    if (!this.hasTouch) return this.square(board, from).dragTo(this.square(board, to));
    await this.swipe(this.square(board, from), this.square(board, to));
  }

  /** Draws a finger between where these two are now. */
  async swipe(from: Locator, to: Locator): Promise<void> {
    const screen = await this.page.context().newCDPSession(this.page);
    const boxes = await Promise.all([from, to].map((own) => own.evaluate((it) => it.getBoundingClientRect().toJSON())));
    for (const [at, { x, y, width, height }] of boxes.entries()) {
      const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
      await screen.send("Input.dispatchTouchEvent", { type: at === 0 ? "touchStart" : "touchMove", touchPoints });
    }
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }

  /** Enters calls such as "Лена А1 Мимо" in the score. */
  async score(...calls: string[]): Promise<void> {
    for (const call of calls) {
      const [name, cell = "", answer = ""] = call.split(" ");
      await this.tapSquares(`Выстрелы: ${name}`, cell);
      await this.press(answer);
      await expect(this.page.getByText(`${name}: ${cell}`, { exact: false }).and(this.page.locator("b"))).toHaveCount(
        0,
      );
    }
  }

  /** The open record, as the device keeps it. */
  kept(): Promise<string> {
    return this.page.evaluate(() => {
      const read = (key: string) => JSON.parse(localStorage.getItem(`morboy.${key}`) ?? "{}").value;
      return read(`game.${/^#@([\w-]+)/.exec(location.hash)?.[1]}`)?.text ?? "";
    });
  }

  /** Every record that the device keeps. */
  shelf(): Promise<string[]> {
    return this.page.evaluate(() =>
      Object.entries(localStorage)
        .filter(([key]) => key.startsWith("morboy.game."))
        .map(([, stored]) => JSON.parse(stored).value.text),
    );
  }

  /** Waits until the command's ruling on the open record has these parts. */
  async expectRuled(parts: Partial<ReturnType<typeof ruled>>): Promise<void> {
    await expect(async () => expect(ruled(await this.kept())).toMatchObject(parts)).toPass({ timeout: 20_000 });
  }

  /** The same person, in another tab. */
  async inNewTab(): Promise<App> {
    return new App(await this.page.context().newPage(), this.url, this.hasTouch);
  }

  async download(button: string): Promise<string> {
    const download = this.page.waitForEvent("download");
    await this.press(button);
    return readFileSync(await (await download).path(), "utf8");
  }

  link(): Promise<string> {
    return this.page.getByRole("textbox", { name: "Ссылка на партию" }).inputValue();
  }
}

export async function expectAccessible(page: Page): Promise<void> {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  expect(serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
}

export async function expectNoSidewaysScroll(page: Page): Promise<void> {
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect(width).toBeLessThanOrEqual(page.viewportSize()?.width ?? 0);
}

export interface Options {
  from: "server" | "file";
}

interface Fixtures {
  app: App;
  /** Console errors, uncaught exceptions and requests to anywhere else. Every test fails if it ends with any. */
  noise: string[];
}

export const test = base.extend<Options & Fixtures, { site: string }>({
  from: ["server", { option: true }],
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const server = await serve();
      await use(server.url);
      server.close();
    },
    { scope: "worker" },
  ],
  noise: [
    async ({ context, site }, use) => {
      const noise: string[] = [];
      context.on("console", (message) => message.type() === "error" && noise.push(message.text()));
      context.on("weberror", (error) => noise.push(String(error.error())));
      context.on("request", (request) => {
        const isOwn = [site, "blob:", "data:"].some((start) => request.url().startsWith(start));
        if (!isOwn && !(request.isNavigationRequest() && request.url().startsWith("file:"))) noise.push(request.url());
      });
      await use(noise);
      expect(noise).toEqual([]);
    },
    { auto: true },
  ],
  app: ({ page, from, site, hasTouch }, use) =>
    use(new App(page, from === "file" ? new URL("index.html", dist).href : site, hasTouch)),
});
