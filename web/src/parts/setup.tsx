// The form that names the players and chooses the rules and the letters.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { language, say } from "../device/settings";
import { SEATS } from "../record/notation";
import {
  blankRecord,
  type HouseRule,
  houseRuleOf,
  letterings,
  seated,
  withHouseRule,
  withPreset,
} from "../record/setup";
import { judgeAlone } from "../referee/client";
import type { Game, Preset, Seat } from "../referee/types";
import { inTurn, rewrite, withGame } from "../state/desk";
import { useAnswer } from "./answer";
import { Options } from "./controls";
import { Icon } from "./icon";

function presets(): [Preset, JSX.Element][] {
  const card = (title: string, detail: string): JSX.Element => (
    <span>
      <b>{title}</b> <small>{detail}</small>
    </span>
  );
  return [
    ["classic", card(say("Классические", "Classic"), say("поле 10×10, десять кораблей", "10×10, ten ships"))],
    ["training", card(say("Учебные", "Training"), say("поле 5×5, два корабля", "5×5, two ships"))],
    ["hasbro", card("Hasbro", say("поле 10×10, пять кораблей", "10×10, five ships"))],
  ];
}

function houseRules(): [HouseRule, string, Record<string, string>][] {
  const [never, allowed] = [say("нельзя", "never"), say("можно", "allowed")];
  return [
    [
      "touching",
      say("Ставить корабли вплотную", "Ships touching"),
      { never, corners: say("углами", "at corners"), allowed },
    ],
    ["bends", say("Изгибать корабли", "Bent ships"), { never, allowed }],
    [
      "turns",
      say("Стреляют", "Players shoot"),
      {
        "until-miss": say("до промаха", "until a miss"),
        alternate: say("по очереди", "in turn"),
        salvo: say("залпами", "in salvos"),
      },
    ],
    [
      "sinking",
      say("«Убил»", "“Sunk”"),
      { announced: say("говорят", "is said"), silent: say("не говорят", "is not said") },
    ],
  ];
}

function withSeat<T>(pair: [T, T], seat: Seat, value: T): [T, T] {
  return seat === 0 ? [value, pair[1]] : [pair[0], value];
}

interface SetupProps {
  game: Game | null;
  /** Whether the game is still to be played, so that somebody shoots first. */
  asksFirst: boolean;
  onDone: () => void;
}

export function Setup({ game, asksFirst, onDone }: SetupProps): JSX.Element | null {
  const [text, setText] = useState(game?.text ?? blankRecord(language.peek()));
  const [names, setNames] = useState<[string, string]>(game?.players ?? ["", ""]);
  const [picked, setPicked] = useState<[string, string]>([game?.sides[0].letters ?? "", game?.sides[1].letters ?? ""]);
  const [areApart, setApart] = useState(picked[0] !== picked[1]);
  const [first, setFirst] = useState<Seat>(game?.next ?? 0);
  const [trouble, setTrouble] = useState("");
  const draft = useAnswer(() => judgeAlone(text), text).value;
  if (!draft) return null;

  const isAhead = asksFirst && draft.calls === 0;
  const lettersOf = ({ rules, sides }: Game, seat: Seat): string => {
    const own = picked[areApart ? seat : 0];
    return own.length === rules.board.columns ? own : sides[areApart ? seat : 0].letters;
  };
  const submit = async (shown: Game | null): Promise<void> => {
    const wanted = names.map((name) => name.trim().replace(/\s+/g, " ")) as [string, string];
    const ruled = (await judgeAlone(text)) ?? draft;
    const letters: [string, string] = [lettersOf(ruled, 0), lettersOf(ruled, 1)];
    const seating = { names: wanted, letters, first: isAhead ? first : null };
    const read = await judgeAlone(seated(ruled, shown, seating));
    const isPlain = !wanted.some((name) => name.includes(":"));
    if (!isPlain || SEATS.some((seat) => read?.players[seat].toLowerCase() !== wanted[seat].toLowerCase())) {
      return setTrouble(
        say(
          "Нужны два разных имени, без запятых и двоеточий.",
          "Two different names are needed, without commas or colons.",
        ),
      );
    }
    rewrite(withGame(shown, seated(ruled, shown, { ...seating, names: read?.players ?? wanted })));
    void inTurn(onDone);
  };
  const seatName = (seat: Seat): string =>
    seat === 0 ? say("Первый игрок", "First player") : say("Второй игрок", "Second player");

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
      <Options
        legend={say("Правила", "Rules")}
        look="cards"
        options={presets()}
        value={draft.rules.preset}
        onChange={(preset) => setText(withPreset(text, preset))}
      />
      {SEATS.slice(0, areApart ? 2 : 1).map((seat) => (
        <label key={seat} class="field">
          {say("Буквы над столбцами", "Letters over the columns") +
            (areApart ? `: ${names[seat] || seatName(seat)}` : "")}
          <select
            value={lettersOf(draft, seat)}
            onChange={({ currentTarget }) => setPicked(withSeat(picked, seat, currentTarget.value))}
          >
            {[...new Set([...letterings(draft.rules.board.columns), lettersOf(draft, seat)])].map((letters) => (
              <option key={letters} value={letters}>
                {[...letters].join(" ")}
              </option>
            ))}
          </select>
        </label>
      ))}
      <details>
        <summary>{say("Мы играем по-своему", "We play our own way")}</summary>
        <div class="stack">
          <label class="tick">
            <input type="checkbox" checked={areApart} onChange={() => setApart(!areApart)} />
            {say("На листках разные буквы", "The sheets are lettered differently")}
          </label>
          {houseRules().map(([rule, legend, labels]) => (
            <Options
              key={rule}
              legend={legend}
              options={Object.entries(labels)}
              value={houseRuleOf(draft.rules, rule)}
              onChange={(value) => setText(withHouseRule(text, rule, value))}
            />
          ))}
        </div>
      </details>
      {trouble && (
        <p class="note error" role="alert">
          {trouble}
        </p>
      )}
      <button type="submit" class="button primary">
        {say("Дальше", "Next")} <Icon name="next" />
      </button>
    </form>
  );
}
