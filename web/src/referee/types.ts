// What crosses between the page and web/wasm. Offsets count UTF-16 units in the whole record.

import type { Language } from "../device/settings";

export type Seat = 0 | 1;
export type Range = [from: number, to: number];
/** Both count from 1. */
export type Cell = [column: number, row: number];
export type Ship = Cell[];
export type Answer = "miss" | "hit" | "sunk";
export type Mark = "miss" | "hit" | "doubt";
export type Severity = "error" | "warning" | "advice";
export type Status = "finished" | "unfinished" | "void" | "undecided";
export type Preset = "classic" | "training" | "hasbro";

export interface Question {
  text: string;
  /** Which game of a series, from 0. */
  game: number;
  language: Language;
}

export interface Rules {
  preset: Preset;
  board: { columns: number; rows: number };
  ships: number[];
  touching: "never" | "corners" | "allowed";
  turns: "until-miss" | "alternate";
  bends: boolean;
  sinking: "announced" | "silent";
  salvo: null | "ships" | number;
}

export type Marks = [Cell, Mark][];

export interface Side {
  name: string;
  letters: string;
  fleet: Ship[] | null;
  /** False if the record has decks that `fleet` lacks. */
  isFleetKnown: boolean | null;
  /** The opponent's shots, as this player marked them on their own fleet. */
  fleetMarks: Marks;
  /** This player's own shots, as marked on their sheet. */
  shotMarks: Marks;
  /** What has fallen on this player's board by the end of the record. */
  taken: Marks;
  sunk: Ship[];
  /** Untried cells beside the sunk ships. */
  cleared: Cell[];
  seal: { holds: boolean | null; message: string } | null;
}

/** One way to answer the referee. */
export interface Choice {
  label: string;
  range: Range;
  text: string;
}

export interface Finding {
  /** In the order of the text, from 1. */
  number: number;
  code: string;
  severity: Severity;
  range: Range;
  message: string;
  details: string[];
  remedy: string | null;
  line: number;
  player: Seat | null;
  spot: { owner: Seat; cells: Cell[] } | null;
  choices: Choice[];
}

export interface Summary {
  range: Range;
  players: [string, string];
  status: Status;
  result: string;
  errors: number;
  fleets: number;
}

export interface Game extends Summary {
  text: string;
  /** The players, the rules and the number of shots, in a line. */
  reading: string;
  /** The result, with the count of faults and what they did to play. */
  ruling: string;
  rules: Rules;
  sides: [Side, Side];
  calls: number;
  /** The last few calls in words, the latest first. */
  latest: string[];
  next: Seat | null;
  /** The gravest first. */
  findings: Finding[];
  /** How many more findings there are. */
  unworded: number;
}

export type Light = [from: number, to: number, kind: "name" | "cell" | "ship" | "answer" | "talk" | Severity];

export interface Analysis {
  games: Summary[];
  lights: Light[];
  game: Game | null;
  /** Why there is no game. */
  refusal: string | null;
}

export interface Passage {
  role: "opening" | "result" | "remark" | "fault" | "cost" | "remedy" | "heading" | "text" | "item";
  title: string | null;
  text: string;
}

export interface Review {
  passages: Passage[];
  /** Its place among the findings, from 0. */
  firstFault: number | null;
  /** Markup made by the library, in which all of the record's text is escaped. */
  replay: string;
}

export interface Request {
  id: number;
  method: "judge" | "review" | "tidy" | "report" | "handout" | "seal" | "decode";
  parameters: unknown[];
}

export type Reply = { id: number; value: string } | { id: number; refusal: string } | { hasCrashed: true };
