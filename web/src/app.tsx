// The frame round every view.

import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { language, say, settings, theme } from "./device/settings";
import { storageTrouble } from "./device/storage";
import { Button, toHeading } from "./parts/controls";
import { Icon, type IconName } from "./parts/icon";
import { type Action, notice } from "./state/notice";
import { href, isLink, step, view } from "./state/route";
import { amend, openKept } from "./state/shelf";
import { Quarrel } from "./tournament/quarrel";
import { TournamentView } from "./tournament/view";
import { GamesView } from "./views/games";
import { RecordView } from "./views/record";
import { ReviewView } from "./views/review";
import { ScoreView } from "./views/score";
import { SealView } from "./views/seal";
import { SendView } from "./views/send";
import { SheetsView } from "./views/sheets";

const VIEWS = new Map([
  ["sheets", SheetsView],
  ["score", ScoreView],
  ["seal", SealView],
  ["review", ReviewView],
  ["send", SendView],
  ["games", GamesView],
  ["tournament", TournamentView],
]);

function Link({ to, label }: { to: IconName; label: string }): JSX.Element {
  const isCurrent = to === (VIEWS.has(view.value) ? view.value : "record");
  // A link that is made from the review leads to the moment shown.
  const moment = to === "send" && view.value === "review" && step.value ? `/${step.value}` : "";
  return (
    <a href={href(to === "record" ? "" : to + moment)} aria-current={isCurrent ? "page" : undefined}>
      <Icon name={to} /> <span>{label}</span>
    </a>
  );
}

function Header(): JSX.Element {
  return (
    <header>
      <span class="brand">morboy</span>
      <nav class="views" aria-label={say("Разделы", "Views")}>
        <Link to="record" label={say("Запись", "Record")} />
        <Link to="sheets" label={say("Листки", "Sheets")} />
        <Link to="score" label={say("Счёт", "Score")} />
        <Link to="seal" label={say("Запечатать", "Seal")} />
        <Link to="review" label={say("Разбор", "Review")} />
      </nav>
      <nav class="keeping" aria-label={say("Хранение", "Keeping")}>
        <Link to="games" label={say("Партии", "Games")} />
        <Link to="send" label={say("Отправить", "Send")} />
      </nav>
    </header>
  );
}

function Footer(): JSX.Element {
  const [tag, isDark] = [language.value === "ru" ? "en" : "ru", theme.value === "dark"];
  return (
    <footer>
      <p class="aside">
        {say(
          "Всё работает на вашем устройстве, записи никуда не отправляются.",
          "Everything runs on your device, and nothing is sent anywhere.",
        )}
      </p>
      <Button look="quiet" does={() => settings.set("language", tag)}>
        <span lang={tag}>{say("English", "Русский")}</span>
      </Button>
      <Button look="quiet" icon="theme" does={() => settings.set("theme", isDark ? "light" : "dark")}>
        {isDark ? say("Светлая тема", "Light colours") : say("Тёмная тема", "Dark colours")}
      </Button>
    </footer>
  );
}

const NOTICE_MILLISECONDS = 8000;

function Notices(): JSX.Element {
  const shown = notice.value;
  const close = (): void => {
    notice.value = null;
  };
  useEffect(() => {
    const lasts = NOTICE_MILLISECONDS * (1 + (shown?.actions.length ?? 0));
    const timer = shown && !shown.isTrouble ? setTimeout(close, lasts) : undefined;
    return () => clearTimeout(timer);
  }, [shown]);
  const act = ({ run }: Action): unknown => {
    close();
    return run();
  };
  return (
    <aside class="notices" aria-live="polite">
      {shown && (
        <div class={shown.isTrouble ? "trouble" : ""}>
          <p role={shown.isTrouble ? "alert" : undefined}>{shown.text}</p>
          {shown.actions.map((action) => (
            <Button key={action.label} once does={() => act(action)}>
              {action.label}
            </Button>
          ))}
          <button type="button" class="button" aria-label={say("Закрыть", "Close")} onClick={close}>
            <Icon name="close" />
          </button>
        </div>
      )}
    </aside>
  );
}

function StorageWarning(): JSX.Element | null {
  if (!storageTrouble.value) return null;
  const cause =
    storageTrouble.value === "full"
      ? say("В браузере кончилось место.", "The browser's storage is full.")
      : say("Браузер запрещает сохранять данные.", "The browser forbids saving.");
  return (
    <p class="note warning" role="alert">
      {cause}{" "}
      {say(
        "Всё работает, но запись пропадёт, когда вы закроете страницу. Сохраните запись через «Отправить».",
        "Everything works, but will be lost when you close the page. Use “Send” to save the record.",
      )}
    </p>
  );
}

/** What is to be known about the open record, in any view of it. */
function Origin(): JSX.Element | null {
  const { otherSeal } = openKept.value ?? {};
  if (view.value === "games") return null;
  return (
    <>
      <Quarrel />
      {otherSeal && (
        <div class="note warning stack" role="alert">
          <p>
            {say(
              `В ссылке у игрока ${otherSeal.name} не та печать, что сохранена у вас. Если партия та же, верьте той, которую вы получили до игры: `,
              `In the link, ${otherSeal.name} has another seal than the one that you kept. If it is the same game, trust the one that you were given before play: `,
            )}
            <code>{otherSeal.seal}</code>
          </p>
          <Button does={() => amend({ otherSeal: undefined })}>{say("Это другая партия", "It is another game")}</Button>
        </div>
      )}
    </>
  );
}

function Opening(): JSX.Element {
  return <p class="awaited">{say("Ссылка открывается…", "The link is opening…")}</p>;
}

export function App(): JSX.Element {
  const shown = view.value === "send" && openKept.value?.kind ? "tournament" : view.value;
  const View = isLink(shown) ? Opening : (VIEWS.get(shown) ?? RecordView);
  // A replay moves within its view, and looks after the scroll itself.
  const screen = View === ReviewView ? "review" : `${view.value}/${step.value}`;
  const previous = useRef(screen);
  useLayoutEffect(() => {
    if (previous.current === screen) return;
    previous.current = screen;
    toHeading();
  }, [screen]);
  return (
    <>
      <Header />
      <main>
        <StorageWarning />
        <Origin />
        <View />
      </main>
      <Footer />
      <Notices />
    </>
  );
}
