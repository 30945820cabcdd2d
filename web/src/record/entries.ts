// A tidy record as a list of entries, so that a view can replace one and leave the rest as written.

import type { Language } from "../referee/types";

/** In the order of a tidy record. Each group is set off by an empty line. */
const GROUPS = [
  {
    players: ["Игроки", "Players"],
    date: ["Дата", "Date"],
    place: ["Место", "Place"],
    event: ["Турнир", "Event"],
    round: ["Тур", "Round"],
    referee: ["Судья", "Referee"],
    note: ["Заметка", "Note"],
    rules: ["Правила", "Rules"],
    board: ["Поле", "Board"],
    ships: ["Корабли", "Ships"],
    touching: ["Касание", "Touching"],
    turns: ["Очерёдность", "Turns"],
    bends: ["Изгибы", "Bends"],
    sinking: ["Потопление", "Sinking"],
    columns: ["Столбцы", "Columns"],
    first: ["Начинает", "First"],
  },
  { seal: ["Печать", "Seal"] },
  { fleet: ["Флот", "Fleet"], key: ["Ключ", "Key"] },
  { shots: ["Выстрелы", "Shots"] },
  { call: ["", ""] },
  { resigns: ["Сдаётся", "Resigns"], winner: ["Победитель", "Winner"] },
] as const;

type KeysOf<Group> = Group extends unknown ? keyof Group : never;
export type Key = KeysOf<(typeof GROUPS)[number]>;

const KEYS = GROUPS.flatMap((keys, group) =>
  Object.entries(keys).map(([key, [ru, en]]) => ({ key: key as Key, group, ru, en })),
);

export interface Entry {
  /** A title or a comment is an aside; a line of no known kind is free text. */
  kind: Key | "aside" | "free";
  /** The key as written, or a call's number with its dot. */
  word: string;
  owner: string;
  /** All after the colon, with any rows of a grid. */
  value: string;
}

const ASIDE = /^(#|\/\/|---|(морской бой|battleship|партия \d+|game \d+)[^:]*$)/i;
const GRID_ROW = /^(\s+\S|\d+ )[^:]*$/;
const LABELLED = /^(\S+?)(?: ([^:]+))?:(.*)$/;

function entryOf(line: string): Entry {
  const [, word = "", owner = "", value = ""] = LABELLED.exec(line) ?? [];
  const known = word && KEYS.find(({ ru, en }) => word === ru || word === en);
  const kind = known ? known.key : /^\d+\.$/.test(word) ? "call" : null;
  return kind
    ? { kind, word, owner, value }
    : { kind: ASIDE.test(line) ? "aside" : "free", word: "", owner: "", value: line };
}

const rank = (kind: Entry["kind"]): number => KEYS.findIndex(({ key }) => key === kind);

export class Entries {
  all: Entry[] = [];
  /** The language of the keys that are already written. */
  readonly language: Language;

  constructor(text: string, fallback: Language) {
    for (const line of text.split("\n").filter((line) => line.trim())) {
      const last = this.all.at(-1);
      if ((last?.kind === "fleet" || last?.kind === "shots") && GRID_ROW.test(line)) last.value += `\n${line}`;
      else this.all.push(entryOf(line));
    }
    const keyed = this.all.find(({ kind, word }) => word && kind !== "call");
    this.language = keyed ? (KEYS.some(({ ru }) => ru === keyed.word) ? "ru" : "en") : fallback;
  }

  pick(russian: string, english: string): string {
    return this.language === "ru" ? russian : english;
  }

  find(key: Key, owner = ""): Entry | undefined {
    return this.all.find((entry) => entry.kind === key && entry.owner === owner);
  }

  keep(isKept: (entry: Entry) => boolean): this {
    this.all = this.all.filter(isKept);
    return this;
  }

  /** Writes an entry where it stands or belongs; a null value removes it. A grid starts with a line break. */
  set(key: Key, owner: string, value: string | null): this {
    const present = this.find(key, owner);
    if (value === null) return this.keep((entry) => entry !== present);
    const spaced = value.startsWith("\n") ? value : ` ${value}`;
    if (present) present.value = spaced;
    else this.insert({ kind: key, word: KEYS[rank(key)]?.[this.language] ?? "", owner, value: spaced });
    return this;
  }

  insert(entry: Entry): this {
    const lastOfKind = this.all.findLastIndex(({ kind }) => kind === entry.kind);
    const firstLater = this.all.findIndex(({ kind }) => rank(kind) > rank(entry.kind));
    this.all.splice(lastOfKind >= 0 ? lastOfKind + 1 : firstLater >= 0 ? firstLater : this.all.length, 0, entry);
    return this;
  }

  toString(): string {
    let [text, group, wasGrid] = ["", 0, false];
    for (const entry of this.all) {
      const own = KEYS[rank(entry.kind)]?.group ?? group;
      if (text && (own !== group || wasGrid)) text += "\n";
      text += `${lineOf(entry)}\n`;
      [group, wasGrid] = [own, entry.value.includes("\n")];
    }
    return text;
  }
}

export function lineOf({ word, owner, value }: Entry): string {
  return word ? `${word}${owner && ` ${owner}`}:${value}` : value;
}
