// The players, the rules and the letters, as header lines.

import type { Language } from "../device/settings";
import type { Game, Preset, Rules, Seat } from "../referee/types";
import { entriesOf, writeFleet, writeShotMarks } from "./edits";
import { Entries } from "./entries";
import { SEATS } from "./notation";

type Words = readonly [russian: string, english: string];

const PRESETS: Record<Preset, Words> = {
  classic: ["классические", "classic"],
  training: ["учебные", "training"],
  hasbro: ["hasbro", "hasbro"],
};

export const HOUSE_RULES = {
  touching: { never: ["нельзя", "never"], corners: ["углами", "corners"], allowed: ["можно", "allowed"] },
  turns: {
    "until-miss": ["до промаха", "until miss"],
    alternate: ["по очереди", "alternate"],
    salvo: ["залп", "salvo"],
  },
  bends: { never: ["нельзя", "never"], allowed: ["можно", "allowed"] },
  sinking: { announced: ["объявляют", "announced"], silent: ["не объявляют", "silent"] },
} as const satisfies Record<string, Record<string, Words>>;

export type HouseRule = keyof typeof HOUSE_RULES;

export function houseRuleOf(rules: Rules, rule: HouseRule): string {
  if (rule === "bends") return rules.bends ? "allowed" : "never";
  return rule === "turns" && rules.salvo !== null ? "salvo" : rules[rule];
}

const USUAL_LETTERS: Record<Language, string> = {
  ru: "АБВГДЕЖЗИКЛМНОПРСТУФХЦЧШЩЭ",
  en: "ABCDEFGHIJKLMNOPQRSTUVWXYZ",
};

/** The common ways to letter a sheet of this width. */
export function letterings(width: number): string[] {
  const others = ["АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩ", "АБВГДЕЁЖЗИКЛМНОПРСТУФХЦЧШЩ", ...(width === 10 ? ["РЕСПУБЛИКА"] : [])];
  return [...new Set([USUAL_LETTERS.ru, ...others, USUAL_LETTERS.en].map((letters) => letters.slice(0, width)))];
}

/** A record to start from. Its names only hold the seats until the real ones are given. */
export function blankRecord(language: Language): string {
  const entries = new Entries(language === "ru" ? "Морской бой" : "Battleship", language);
  return withPreset(entries.set("players", "", entries.pick("Лена, Миша", "Ann, Bob")).toString(), "classic");
}

export function withPreset(text: string, preset: Preset): string {
  const entries = entriesOf({ text });
  entries.keep(({ kind }) => !(kind in HOUSE_RULES || kind === "board" || kind === "ships" || kind === "columns"));
  return entries.set("rules", "", entries.pick(...PRESETS[preset])).toString();
}

export function withHouseRule(text: string, rule: HouseRule, value: string): string {
  const entries = entriesOf({ text });
  const words: Partial<Record<string, Words>> = HOUSE_RULES[rule];
  return entries.set(rule, "", entries.pick(...(words[value] ?? [value, value]))).toString();
}

export interface Seating {
  names: [string, string];
  letters: [string, string];
  first: Seat | null;
}

/** Names the players and letters the sheets of `draft`. What was drawn in `before` stays in its squares. */
export function seated(draft: Game, before: Game | null, { names, letters, first }: Seating): string {
  const entries = entriesOf(draft);
  const renamed = (name: string): string => names[draft.players.indexOf(name)] ?? name;
  for (const entry of entries.all) {
    entry.owner = renamed(entry.owner);
    if (["first", "winner", "resigns"].includes(entry.kind)) entry.value = ` ${renamed(entry.value.trim())}`;
  }
  entries.set("players", "", names.join(", ")).keep(({ kind }) => kind !== "columns");
  if (!entries.find("rules")) entries.set("rules", "", entries.pick(...PRESETS[draft.rules.preset]));
  if (first !== null) entries.set("first", "", names[first]);
  if (letters[0] !== letters[1]) for (const seat of SEATS) entries.set("columns", names[seat], letters[seat]);
  else if (!USUAL_LETTERS[entries.language].startsWith(letters[0])) entries.set("columns", "", letters[0]);

  const side = (seat: Seat) => ({ ...draft.sides[seat], name: names[seat], letters: letters[seat] });
  const after: Game = { ...draft, sides: [side(0), side(1)] };
  for (const seat of SEATS) {
    const drawn = before?.calls === 0 ? before.sides[seat] : null;
    if (!drawn || drawn.letters === letters[seat]) continue;
    const fits = drawn.fleet?.flat().every(([column]) => column <= letters[seat].length);
    if (drawn.fleet && fits) writeFleet(entries, after, seat, drawn.fleet, drawn.fleetMarks);
    writeShotMarks(entries, after, seat, drawn.shotMarks);
  }
  return entries.toString();
}
