// The records kept on this device.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { language, say } from "../device/settings";
import { useAnswer } from "../parts/answer";
import { Button, Heading } from "../parts/controls";
import { referee } from "../referee/client";
import { tell } from "../state/notice";
import { move, openId } from "../state/route";
import { freshId, type Kept, openText, reopen, shelf } from "../state/shelf";

const AT_A_TIME = 30;

function remove(id: string, kept: Kept, title: string): void {
  shelf.set(id, undefined);
  if (id === openId.peek()) move({ id: freshId(), game: 0 }, true);
  tell(`${say("Удалено", "Deleted")}: ${title}`, {
    label: say("Вернуть", "Bring it back"),
    run: () => shelf.set(shelf.get(id) ? freshId() : id, kept),
  });
}

function Row({ id, kept }: { id: string; kept: Kept }): JSX.Element {
  const asked = { text: kept.text, game: kept.game, language: language.value };
  const game = useAnswer(
    async () => (kept.kind ? null : (await referee.judge(asked)).game),
    JSON.stringify(asked),
  ).value;
  const title = game?.reading ?? (kept.title || kept.text.trim().slice(0, 40));
  const begun = new Date(kept.created ?? kept.changed).toLocaleDateString(language.value, { dateStyle: "long" });
  return (
    <li>
      <button type="button" class="kept" onClick={() => reopen(id)}>
        <b>{title}</b> <span>{game?.result ?? kept.outcome}</span>{" "}
        <small>{(game?.date || begun) + (id === openId.value ? say(" · открыта", " · open") : "")}</small>
      </button>
      <Button
        look="quiet"
        icon="trash"
        once
        label={`${say("Удалить", "Delete")}: ${title}`}
        does={() => remove(id, kept, title)}
      />
    </li>
  );
}

export function GamesView(): JSX.Element {
  const [shown, setShown] = useState(AT_A_TIME);
  const all = [...shelf.all.value].sort(([, one], [, other]) => other.changed - one.changed);
  return (
    <div class="narrow stack">
      <Heading
        title={say("Мои партии", "My games")}
        hint={say("Они хранятся только в этом браузере.", "They are kept in this browser only.")}
      />
      {all.length > 0 && (
        <ul class="card list">
          {all.slice(0, shown).map(([id, kept]) => (
            <Row key={id} id={id} kept={kept} />
          ))}
        </ul>
      )}
      {shown < all.length && <Button does={() => setShown(shown * 3)}>{say("Показать ещё", "Show more")}</Button>}
      {shelf.unreadable.size > 0 && (
        <p class="note warning">
          {say(
            `Есть записи (${shelf.unreadable.size}), которые повреждены или сделаны в более новой версии. Они оставлены как есть.`,
            `Some records (${shelf.unreadable.size}) are damaged or were made by a newer version. They are left as they are.`,
          )}
        </p>
      )}
      <Button icon="plus" look="primary" does={() => openText("")}>
        {say("Новая партия", "New game")}
      </Button>
      <Button icon="cup" does={() => openText("", { address: "tournament" })}>
        {say("Новый турнир", "New tournament")}
      </Button>
    </div>
  );
}
