// A tidy record as a list of entries, so that a view can replace one and leave the rest as written.

import type { Language } from "../device/settings";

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
  /** The heading of a fleet that is written as on a player's own sheet, under `word` and the owner's name. */
  heading?: string;
}

const ASIDE = /^(#|\/\/|---|(морской бой|battleship|партия \d+|game \d+)[^:]*$)/i;
const GRID_ROW = /^(\s+\S|\d+ )[^:]*$/;
const SHEET = /^(Имя|Name): (.+)\n(Мой флот:?|My fleet:?)$/;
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
      const [, word = "", owner = "", heading] = SHEET.exec(`${last?.kind === "free" && last.value}\n${line}`) ?? [];
      if (heading) this.all.splice(-1, 1, { kind: "fleet", word, owner, value: "", heading });
      else if ((last?.kind === "fleet" || last?.kind === "shots") && GRID_ROW.test(line)) last.value += `\n${line}`;
      else this.all.push(entryOf(line));
    }
    const keyed = this.all.find(({ kind, word }) => word && kind !== "call");
    this.language = keyed ? (/^[a-z]/i.test(keyed.word) ? "en" : "ru") : fallback;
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
    if (value === null) return this.keep((entry) => entry.kind !== key || entry.owner !== owner);
    const word = KEYS[rank(key)]?.[this.language] ?? "";
    return this.#put({ kind: key, word, owner, value: value.startsWith("\n") ? value : ` ${value}` });
  }

  /** Writes a fleet's grid under the headings of a sheet, where a cross is a hit and not just a deck. */
  setSheet(owner: string, value: string): this {
    return this.#put({
      kind: "fleet",
      word: this.pick("Имя", "Name"),
      owner,
      value,
      heading: this.pick("Мой флот", "My fleet"),
    });
  }

  #put(entry: Entry): this {
    const present = this.all.findIndex(({ kind, owner }) => kind === entry.kind && owner === entry.owner);
    if (present < 0) return this.insert(entry);
    this.all[present] = entry;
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
      if (text && (own !== group || wasGrid || entry.heading)) text += "\n";
      text += `${lineOf(entry)}\n`;
      [group, wasGrid] = [own, entry.value.includes("\n")];
    }
    return text;
  }
}

function lineOf({ word, owner, value, heading }: Entry): string {
  if (heading) return `${word}: ${owner}\n${heading}${value}`;
  return word ? `${word}${owner && ` ${owner}`}:${value}` : value;
}
