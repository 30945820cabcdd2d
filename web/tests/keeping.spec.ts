// Send and keep.

import { expect, morboy, sample, test } from "./support";

test("a link carries the record, and opens beside the work that is here", async ({ app, page }) => {
  await app.paste(sample("disputed.txt"));
  await app.press("Отправить");
  const link = await app.link();
  expect(link.length).toBeLessThan(Buffer.byteLength(sample("disputed.txt")) / 2);
  await app.press("Партии");
  await app.press(/^Удалить/);
  await app.paste(sample("chat.txt"));

  await page.goto("about:blank");
  await page.goto(link);
  await expect(app.ruling).toContainText("Г5");
  expect(await app.kept()).toBe(sample("disputed.txt"));
  await app.press("Партии");
  await app.press(/^Лена и Миша, учебные/);
  await page.reload();
  await expect(app.ruling).toContainText("9 выстрелов");
  expect(await app.kept()).toBe(sample("chat.txt"));
});

test("the saved text and the report are those of the command", async ({ app }) => {
  await app.paste(sample("chat.txt"));
  await app.press("Отправить");
  expect(await app.download("Сохранить запись начисто")).toBe(morboy(["fmt", "-"], sample("chat.txt")));
  expect(await app.download("Сохранить разбор")).toBe(morboy(["report", "-"], sample("chat.txt")));
});

test("while a game goes on, nothing that is sent has its fleet or its key", async ({ app, page }) => {
  const [seal, key] = ["fd1957169983cacfd98bcbf2b3e3ff59", "000102030405060708090a0b0c0d0e0f"];
  const record = `Правила: учебные\nЗаметка: одиночка на А5\nПечать Лена: ${seal}\nКлюч Лена: ${key}\nФлот Лена: Г1-Д1, А5\nЛена: В3 мимо # мой на А5\nМиша: Г2 мимо\n`;
  await app.paste(record);
  await app.press("Отправить");
  const [link, text, report] = [
    await app.link(),
    await app.download("Сохранить запись начисто"),
    await app.download("Сохранить разбор"),
  ];
  await app.tap(page.getByRole("checkbox", { name: /отправить всё/ }));
  expect(await app.download("Сохранить запись начисто")).toContain(key);
  await page.goto(link);
  await expect(app.editor).toContainText("2. Миша: Г2 мимо");
  for (const sent of [await app.kept(), text, report])
    expect(sent).not.toMatch(new RegExp(`${key}|А5|Д1|class="hull"[^>]* d="M`));
  expect(text).toContain(seal);
});

test("the handout prints on two pages, and the page prints as itself afterwards @desktop", async ({ app, page }) => {
  await app.paste(sample("training.txt"));
  await app.press("Отправить");
  // The browser's own dialog would hold the page, and no PDF could be made of it.
  await page.evaluate(() => Object.assign(window, { print: () => document.body.setAttribute("data-printed", "") }));
  await app.press("Распечатать");
  await expect(page.locator("body")).toHaveAttribute("data-printed");
  const pdf = (await page.pdf({ preferCSSPageSize: true })).toString("latin1");
  expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(2);
  await expect(page.getByRole("button", { name: "Распечатать" })).toBeVisible();
  await page.emulateMedia({ media: "print" });
  await expect(page.getByText("Мои выстрелы").first()).toBeVisible();
  await expect(page.getByRole("heading", { name: "Отправить и сохранить" })).toBeHidden();
  await page.goBack();
  await expect(app.ruling).toBeVisible();
});

test("a deleted game can be brought back @phone", async ({ app, page }) => {
  await app.paste(sample("training.txt"));
  await app.press("Партии");
  await app.press(/^Удалить/);
  await expect(page.getByRole("listitem")).toHaveCount(0);
  await app.press("Вернуть");
  expect(await app.kept()).toBe(sample("training.txt"));
});

test("two tabs keep each other's games @phone", async ({ app, page, context }) => {
  await app.paste(sample("training.txt"));
  const other = await context.newPage();
  await other.goto(app.url);
  await app.press("Новая", other);
  await app.press("Спор", other);
  await page.bringToFront();
  await app.editor.press("ControlOrMeta+End");
  await page.keyboard.type("# ещё");
  await app.press("Партии");
  await expect(page.getByRole("listitem")).toContainText(["8 выстрелов", "90 выстрелов"]);
});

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
