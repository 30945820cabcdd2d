// The records kept on this device.

import type { JSX } from "preact";
import { language, say } from "../device/settings";
import { Button, Heading } from "../parts/controls";
import { Icon } from "../parts/icon";
import { tell } from "../state/notice";
import { go } from "../state/route";
import { type Kept, openId, openText, reopen, shelf } from "../state/shelf";

function Row({ id, kept }: { id: string; kept: Kept }): JSX.Element {
  const title = kept.title || kept.text.trim().slice(0, 40);
  const changed = new Date(kept.changed).toLocaleString(language.value, { dateStyle: "long", timeStyle: "short" });
  const open = (): void => {
    reopen(id);
    go("");
  };
  const remove = (): void => {
    shelf.set(id, undefined);
    tell(say("Партия удалена.", "The game is deleted."), {
      label: say("Вернуть", "Bring it back"),
      run: () => shelf.set(id, kept),
    });
  };
  return (
    <li>
      <button type="button" class="kept" onClick={open}>
        <b>{title}</b> <small>{changed + (id === openId.value ? say(" · открыта", " · open") : "")}</small>
      </button>
      <button type="button" class="button quiet" aria-label={`${say("Удалить", "Delete")}: ${title}`} onClick={remove}>
        <Icon name="trash" />
      </button>
    </li>
  );
}

export function GamesView(): JSX.Element {
  const all = [...shelf.all.value].sort(([, one], [, other]) => other.changed - one.changed);
  const startAnew = (): void => {
    openText("");
    go("");
  };
  return (
    <div class="narrow stack">
      <Heading
        title={say("Мои партии", "My games")}
        hint={say("Они хранятся только в этом браузере.", "They are kept in this browser only.")}
      />
      {all.length > 0 && (
        <ul class="card list">
          {all.map(([id, kept]) => (
            <Row key={id} id={id} kept={kept} />
          ))}
        </ul>
      )}
      {shelf.unreadable > 0 && (
        <p class="note warning">
          {say(
            `Есть записи (${shelf.unreadable}), которые повреждены или сделаны в более новой версии. Они оставлены как есть.`,
            `Some records (${shelf.unreadable}) are damaged or were made by a newer version. They are left as they are.`,
          )}
        </p>
      )}
      <Button icon="plus" look="primary" does={startAnew}>
        {say("Новая партия", "New game")}
      </Button>
    </div>
  );
}
