// Send and keep.

import { expect, linkTo, morboy, sample, test, textIn } from "./support";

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

test("the saved text and the report are those of the command @phone", async ({ app }) => {
  await app.paste(sample("chat.txt"));
  await app.press("Отправить");
  expect(await app.download("Сохранить запись начисто")).toBe(morboy(["fmt", "-"], sample("chat.txt")));
  expect(await app.download("Сохранить разбор")).toBe(morboy(["report", "--hints", "-"], sample("chat.txt")));
});

test("while a game goes on, nothing that is sent has its fleet or its key @phone", async ({ app, page }) => {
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
  await expect(app.ruling).toContainText("Отправится всё");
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
  await expect(page.getByRole("radio", { name: "Учебные" })).toBeChecked();
  await app.choose("Классические");
  await page.getByRole("combobox").selectOption("РЕСПУБЛИКА");
  await app.press("Распечатать");
  await expect(page.locator("body")).toHaveAttribute("data-printed");
  await expect(page.locator(".printed svg").first()).toContainText(/Р.*Е.*С.*П.*У.*Б.*Л.*И.*К.*А/s);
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
  expect(await app.shelf()).toEqual([sample("training.txt")]);
});

test("a note, a hedge, a slip or a typo in mid-game lets no secret out, and blocks no link @phone", async ({ app }) => {
  const key = "000102030405060708090a0b0c0d0e0f";
  const head = "Игроки: Лена, Миша\nПравила: учебные\n";
  const fleets = `Флот Лена: Г1–Д1, А5\nКлюч Лена: ${key}\nФлот Миша: Б2–В2, Д5\n`;
  for (const rest of [
    "Заметка: мои на Г1–Д1 и А5\nЛена: В3 мимо # и А5 цел\n",
    `${fleets}Лена: В3 мимо\nМиша: Г1 ранил, Д1 убил\nМиша: кажется, ? убил\n`,
    `${fleets.replace("Д5", "В1")}Лена: В3 мимо\n`,
    `${fleets}Лена: В3 мимо\nМиша: Б4 мимл\n`,
  ]) {
    await app.open(`${linkTo(head + rest)}/send`);
    await expect.poll(() => app.kept()).toBe(head + rest);
    const sent = textIn(await app.link());
    expect(sent).toContain("Лена: В3 мимо");
    expect(sent).not.toMatch(new RegExp(`${key}|А5|Б2|Флот`));
  }
});

test("a link is handed to the phone's own list of apps @phone", async ({ app, page }) => {
  await page.addInitScript(() => {
    navigator.share = async (data) => document.body.setAttribute("data-shared", data?.text ?? "");
  });
  await app.paste(sample("training.txt"));
  await app.visit("Отправить");
  await app.press("Отправить", page.getByRole("main"));
  await expect(page.locator("body")).toHaveAttribute("data-shared", await app.link());
});

test("the list has each game's result and date, and a double tap deletes one @desktop", async ({ app, page }) => {
  await app.paste(sample("training.txt"));
  await app.paste(sample("chat.txt"));
  await expect.poll(() => app.shelf()).toHaveLength(2);
  const result = (await app.ruling.locator(".result").textContent()) ?? "";
  await app.visit("Партии");
  await expect(page.getByRole("listitem")).toContainText([result, /Миша.*24\.12\.2026/]);
  await page
    .getByRole("button", { name: /^Удалить/ })
    .first()
    .dblclick({ delay: 120 });
  await expect(page.getByRole("button", { name: /^Удалить/ })).toBeEnabled();
  expect(await app.shelf()).toEqual([sample("training.txt")]);
});
