// A pair's game, opened for the referee; its result goes back to the tournament.

import type { JSX } from "preact";
import { say } from "../device/settings";
import { useAnswer } from "../parts/answer";
import { Button } from "../parts/controls";
import { about, call, referee } from "../referee/client";
import { judged } from "../state/desk";
import { openId, openKept, openText, reopen, shelf } from "../state/shelf";
import { change, type Pair, type Result, setResult } from "./book";
import { Outcome, resultInWords } from "./outcome";

/** A quarrel that was begun goes on where it was left. */
export async function openQuarrel(round: number, players: Pair, address: string): Promise<void> {
  const parent = { id: openId.peek(), round, players };
  const newest = [...shelf.all.peek()].sort(([, one], [, other]) => other.changed - one.changed);
  const begun = newest.find(([, kept]) => JSON.stringify(kept.parent) === JSON.stringify(parent));
  if (begun) reopen(begun[0], address);
  else openText(await referee.edit(about(""), [{ names: players }]), { address, parent });
}

export function Quarrel(): JSX.Element | null {
  const [parent, asked] = [openKept.value?.parent, judged.value?.question];
  const ruled = useAnswer(
    async () => parent && asked && call<Result | null>("resultFor", JSON.stringify(asked), ...parent.players),
    asked,
  );
  if (!parent || !shelf.get(parent.id)) return null;
  const { id, round, players } = parent;
  const leave = (): void => reopen(id, `tournament/${round}`);
  const settle = (result: Result): Promise<unknown> => {
    leave();
    return change(resultInWords(players, result), ({ rounds }) => {
      const game = rounds[round]?.games.find((own) => String(own.players) === String(players));
      if (!game) throw new Error(say("Этой пары в туре уже нет.", "The round no longer has this pair."));
      setResult(game, result);
    });
  };
  const result = ruled.isFresh && ruled.value;
  return (
    <section class="card quarrel" aria-label={say("Итог для турнира", "The result for the tournament")}>
      {result && (
        <Button look="primary" icon="check" does={() => settle(result)}>
          {say("Засчитать", "Count it")}. {resultInWords(players, result)}
        </Button>
      )}
      <details>
        <summary>{say("Решить без судьи", "Decide it yourself")}</summary>
        <Outcome players={players} result={null} choose={settle} />
      </details>
      <Button look="quiet" icon="undo" does={leave}>
        {say("К турниру", "Back")}
      </Button>
    </section>
  );
}
