// The form that names the players and chooses the rules and the letters.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { language, say } from "../device/settings";
import { SEATS } from "../referee/cells";
import type { Edit, Game, Seat } from "../referee/types";
import { editing, inTurn } from "../state/desk";
import { take } from "../state/history";
import { Options, Trouble } from "./controls";
import { Icon } from "./icon";
import { useRulesForm, withSeat } from "./rules";

interface SetupProps {
  game: Game | null;
  /** Whether the game is still to be played, so that somebody shoots first. */
  asksFirst: boolean;
  onDone: () => void;
}

function today(): string {
  const [locale, month] = language.peek() === "ru" ? (["ru", "2-digit"] as const) : (["en-GB", "long"] as const);
  return new Date().toLocaleDateString(locale, { day: "numeric", month, year: "numeric" });
}

export function Setup({ game, asksFirst, onDone }: SetupProps): JSX.Element | null {
  const [names, setNames] = useState<[string, string]>(game?.players ?? ["", ""]);
  const [first, setFirst] = useState<Seat>(game?.next ?? 0);
  const [trouble, setTrouble] = useState("");
  const seatName = (seat: Seat): string =>
    seat === 0 ? say("Первый игрок", "First player") : say("Второй игрок", "Second player");
  const rules = useRulesForm(game, [], [names[0] || seatName(0), names[1] || seatName(1)]);
  if (!rules.fields) return null;

  const isAhead = asksFirst && !game?.calls;
  const submit = async (shown: Game | null): Promise<void> => {
    const ahead: Edit[] = isAhead ? [{ first }, ...(shown ? [] : [{ date: today() }])] : [];
    try {
      const edits = [...(await rules.edits()), { names }, ...ahead];
      take(await editing(shown, edits, say("имена и правила", "the names and rules")));
      void inTurn(onDone);
    } catch (error) {
      setTrouble((error as Error).message);
    }
  };

  return (
    <form
      class="card stack narrow"
      onSubmit={(event) => {
        event.preventDefault();
        void inTurn(submit);
      }}
    >
      <div class="pair">
        {SEATS.map((seat) => (
          <label key={seat} class="field">
            {seatName(seat)}
            <input
              required
              maxLength={40}
              autocomplete="off"
              autocapitalize="words"
              placeholder={say("Имя", "Name")}
              value={names[seat]}
              onInput={({ currentTarget }) => {
                setNames(withSeat(names, seat, currentTarget.value));
                setTrouble("");
              }}
            />
          </label>
        ))}
      </div>
      {isAhead && (
        <Options
          legend={say("Кто начинает", "Who shoots first")}
          options={SEATS.map((seat) => [seat, names[seat].trim() || seatName(seat)] as const)}
          value={first}
          onChange={setFirst}
        />
      )}
      {rules.fields}
      <Trouble words={trouble} />
      <button type="submit" class="button primary">
        {say("Дальше", "Next")} <Icon name="next" />
      </button>
    </form>
  );
}
