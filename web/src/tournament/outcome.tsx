// A game's result, at one tap.

import type { JSX } from "preact";
import { say } from "../device/settings";
import type { Pair, Result } from "./book";

interface OutcomeProps {
  players: Pair;
  result: Result | null;
  choose: (result: Result) => unknown;
}

export function resultInWords([first, second]: Pair, result: Result | null): string {
  const words = {
    first: say(`Победа: ${first}`, `${first} won`),
    second: say(`Победа: ${second}`, `${second} won`),
    draw: say("Ничья", "A draw"),
    void: say("Не состоялась", "It did not take place"),
    unplayed: say("Ещё не сыграна", "Not played yet"),
  };
  return result ? words[result] : say("Итог не прочитан", "The result is unreadable");
}

export function Outcome({ players, result, choose }: OutcomeProps): JSX.Element {
  const faces = { first: players[0], draw: "½", second: players[1] };
  return (
    <div class="outcome">
      {(["first", "draw", "second"] as const).map((own) => (
        <button
          key={own}
          type="button"
          class={`button ${own === result ? "primary" : ""}`}
          aria-label={resultInWords(players, own)}
          aria-pressed={own === result}
          onClick={() => choose(own)}
        >
          {faces[own]}
        </button>
      ))}
    </div>
  );
}
