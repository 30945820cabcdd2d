// What is damaged, too large or forbidden gets a sentence, and loses nothing.

import { gzipSync } from "node:zlib";
import { expect, sample, test } from "./support";

const packed = (text: string | Buffer): string => gzipSync(text).toString("base64url");

test("a link that is cut, altered, too large or too new is refused @phone", async ({ app, page }) => {
  await app.paste(sample("training.txt"));
  const whole = packed(sample("disputed.txt"));
  for (const [link, sentence] of [
    [`1:${whole.slice(0, -20)}`, "повреждена"],
    [`1:${packed(Buffer.alloc(200 << 20, "a"))}`, "больше 1 МБ"],
    [`1:${whole.slice(0, 100)}AAAA${whole.slice(104)}`, "повреждена"],
    [`2:${whole}`, "более новой версии"],
    ["1:не ссылка", "повреждена"],
  ] as const) {
    await app.open(link);
    await expect(page.getByRole("alert")).toContainText(sentence);
    await app.press("Закрыть");
    await expect(app.ruling).toContainText("8 выстрелов");
  }
  expect(await app.kept()).toBe(sample("training.txt"));
});

test("a picture, a broken document and a huge file are named, with the cause @desktop", async ({ app, page }) => {
  await app.paste(sample("training.txt"));
  for (const [name, content, cause] of [
    ["фото.png", Buffer.from("89504e470d0a1a0a0000000d49484452", "hex"), /фото\.png: .*(картинк|изображен)/i],
    ["партия.docx", Buffer.from("PK\x03\x04 cut short"), /партия\.docx: .*поврежд/i],
  ] as const) {
    await app.openFile(name, content);
    await expect(page.getByRole("alert")).toContainText(cause);
  }
  await app.openFile("партия.pdf", "%PDF-1.4\n%\xe2\xe3");
  await expect(page.getByRole("alert")).toContainText("PDF");
  await expect(page.getByRole("alert")).not.toContainText("Блокнот");
  await app.openFile("данные.bin", Buffer.from(Array.from({ length: 999 }, (_, at) => (at * at) % 32)));
  await expect(page.getByRole("alert")).toContainText("данные.bin");
  await expect(page.getByRole("alert")).not.toContainText("--");
  const dataTransfer = await page.evaluateHandle(() => {
    const dropped = new DataTransfer();
    dropped.items.add(new File([new Uint8Array(65 << 20)], "кино.txt"));
    return dropped;
  });
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await expect(page.getByRole("alert")).toHaveText("кино.txt: файл больше 64 МБ");
  expect(await app.kept()).toBe(sample("training.txt"));
});

test("markup in a record stays text in every view @desktop", async ({ app, page }) => {
  const name = "<img src=x>";
  const header = `Игроки: Лена, ${name}
Заметка: <script>console.error(1)</script>
`;
  await app.open(
    `1:${packed(`${header}1. Лена: А1 мимо
2. ${name}: Б2 мимо
`)}`,
  );
  for (const view of ["Запись", "Разбор", "Счёт", "Запечатать", "Отправить", "Партии"]) {
    await app.press(view, page.getByRole("banner"));
    await expect(page.getByRole("main")).toContainText("img src=x");
    await expect(page.locator("img, main script")).toHaveCount(0);
  }
});

test("the policy lets the page reach nothing and run nothing else", async ({ app, page, site, noise }) => {
  await app.open();
  const outcome = await page.evaluate((own) => {
    document.body.append(Object.assign(document.createElement("script"), { textContent: "document.title = 'ran'" }));
    return fetch(own).then(
      () => "fetched",
      () => "refused",
    );
  }, site);
  expect(outcome).toBe("refused");
  await expect(page).toHaveTitle(/morboy/);
  await expect.poll(() => noise.filter((line) => line.includes("Content Security Policy")).length).toBeGreaterThan(1);
  await page.close();
  noise.length = 0;
});

test("forbidden storage is reported, and the page still works @phone", async ({ app, page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get(): never {
        throw new DOMException("denied", "SecurityError");
      },
    });
  });
  await app.begin("score", "Учебные");
  await app.score("Лена А1 Мимо");
  await expect(app.ruling).toContainText("Стреляет Миша");
  await expect(page.getByRole("alert")).toContainText("запрещает сохранять");
});

test("full storage is reported, and the work is saved once there is room @desktop", async ({ app, page }) => {
  await app.open();
  await page.evaluate(() => {
    for (let size = 1 << 23; size > 0; size >>= 1) {
      try {
        localStorage.setItem(`filler ${size}`, "x".repeat(size));
      } catch {}
    }
  });
  await app.press("Спор");
  await expect(page.getByRole("alert")).toContainText("кончилось место");
  await expect(app.ruling).toContainText("90 выстрелов");
  await page.evaluate(() => localStorage.clear());
  await app.editor.press("Enter");
  await expect(page.getByRole("alert")).toBeHidden();
  await page.reload();
  await expect(app.ruling).toContainText("90 выстрелов");
});

test("a saved game of a later version, or a damaged one, is left as it is @phone", async ({ app, page }) => {
  const stored = {
    "morboy.game.a": '{"version":2,"value":{"text":"later"}}',
    "morboy.game.b": "{",
    "morboy.setting.open": '{"version":1,"value":"a"}',
  };
  await app.open();
  await page.evaluate((values) => Object.assign(localStorage, values), stored);
  await page.reload();
  await app.paste(sample("training.txt"));
  await app.press("Партии");
  await expect(page.getByText(/Есть записи \(2\)/)).toBeVisible();
  expect(await page.evaluate(() => localStorage.getItem("morboy.game.a"))).toBe(stored["morboy.game.a"]);
});
