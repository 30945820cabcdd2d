// The fields that choose a game's rules and letters.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { say } from "../device/settings";
import { SEATS } from "../referee/cells";
import { preview } from "../referee/client";
import type { Edit, Game, Preset, Rules, RulesChange, Seat } from "../referee/types";
import { useAnswer } from "./answer";
import { Options, Trouble } from "./controls";

type HouseRule = Exclude<keyof RulesChange, "preset">;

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

function houseRuleOf(rules: Rules, rule: HouseRule): string {
  if (rule === "bends") return rules.bends ? "allowed" : "never";
  return rule === "turns" && rules.salvo !== null ? "salvo" : rules[rule];
}

/** The common ways to letter a sheet of this width. */
function letterings(width: number): string[] {
  const russian = ["АБВГДЕЖЗИКЛМНОПРСТУФХЦЧШЩЭ", "АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩ", "АБВГДЕЁЖЗИКЛМНОПРСТУФХЦЧШЩ"];
  const all = [...russian, ...(width === 10 ? ["РЕСПУБЛИКА"] : []), "ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
  return all.map((letters) => letters.slice(0, width));
}

export function withSeat<T>(pair: [T, T], seat: Seat, value: T): [T, T] {
  return seat === 0 ? [value, pair[1]] : [pair[0], value];
}

interface RulesForm {
  /** Null until the referee has loaded. */
  fields: JSX.Element | null;
  /** What has been chosen, as edits of the game. */
  edits: () => Promise<Edit[]>;
}

/** Starts from a game's rules, or a new game's. Given the players' names, it lets each sheet have its own letters. */
export function useRulesForm(game: Game | null, start: Edit[], names?: [string, string]): RulesForm {
  const [rules, setRules] = useState<RulesChange>({});
  const [picked, setPicked] = useState<[string, string]>([game?.sides[0].letters ?? "", game?.sides[1].letters ?? ""]);
  const [areApart, setApart] = useState(names !== undefined && picked[0] !== picked[1]);
  const ruled = (): Promise<Game> => preview(game, [...start, { rules }]);
  const answered = useAnswer(ruled, JSON.stringify(rules) + game?.text);
  const draft = answered.value ?? game;

  const lettersOf = ({ rules: { board }, sides }: Game, seat: Seat): string => {
    const own = picked[areApart ? seat : 0];
    return own.length === board.columns ? own : sides[areApart ? seat : 0].letters;
  };
  const edits = async (): Promise<Edit[]> => {
    const now = await ruled();
    return [...start, { rules }, { letters: [lettersOf(now, 0), lettersOf(now, 1)] }];
  };
  const fields = draft && (
    <>
      <Options
        legend={say("Правила", "Rules")}
        look="cards"
        options={presets()}
        value={rules.preset ?? draft.rules.preset}
        onChange={(preset) => setRules({ ...rules, preset })}
      />
      <Trouble words={answered.trouble} />
      {SEATS.slice(0, areApart ? 2 : 1).map((seat) => (
        <label key={seat} class="field">
          {say("Буквы над столбцами", "Letters over the columns") + (areApart ? `: ${names?.[seat]}` : "")}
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
          {names && (
            <label class="tick">
              <input type="checkbox" checked={areApart} onChange={() => setApart(!areApart)} />
              {say("На листках разные буквы", "The sheets are lettered differently")}
            </label>
          )}
          {houseRules().map(([rule, legend, labels]) => (
            <Options
              key={rule}
              legend={legend}
              options={Object.entries(labels)}
              value={rules[rule] ?? houseRuleOf(draft.rules, rule)}
              onChange={(value) => setRules({ ...rules, [rule]: value })}
            />
          ))}
        </div>
      </details>
    </>
  );
  return { fields, edits };
}
