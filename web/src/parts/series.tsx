import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { say } from "../device/settings";
import { BOTH } from "../referee/types";
import { judged } from "../state/desk";
import { gameIndex } from "../state/route";
import { showGame } from "../state/shelf";
import { Button, Options } from "./controls";

const AT_A_TIME = 20;

/** The games of a record that has several. */
export function Series({ onPick }: { onPick?: (from: number) => void }): JSX.Element | null {
  const [shown, setShown] = useState(AT_A_TIME);
  const games = judged.value?.games ?? [];
  if (games.length < 2) return null;
  const options = games.slice(0, shown).map(({ players, result, faults }, at) => {
    const count = faults > 0 ? say(` Ошибок: ${faults}.`, ` Faults: ${faults}.`) : "";
    const label = (
      <span>
        <b>{`${at + 1}. ${players.join(" — ")}`}</b> <small>{result + count}</small>
      </span>
    );
    return [at, label] as const;
  });
  const both = (
    <span>
      <b>{say("Обе вместе", "Both together")}</b>{" "}
      <small>{say("Это две записи одной партии: сравнить их", "They are two logs of one game: compare them")}</small>
    </span>
  );
  const areCopies = judged.value?.areCopies;
  const pick = (at: number): void => {
    showGame(at);
    onPick?.(games[at]?.range[0] ?? 0);
  };
  return (
    <div class="stack series">
      <Options
        legend={
          areCopies
            ? say("Здесь две записи", "There are two logs here")
            : say(`Партий в записи: ${games.length}`, `Games in the record: ${games.length}`)
        }
        look="cards"
        options={areCopies ? [[BOTH, both], ...options] : options}
        value={Math.min(Math.max(gameIndex.value, areCopies ? BOTH : 0), games.length - 1)}
        onChange={pick}
      />
      {shown < games.length && <Button does={() => setShown(shown * 3)}>{say("Показать ещё", "Show more")}</Button>}
    </div>
  );
}
