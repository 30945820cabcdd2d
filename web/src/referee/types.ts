// What crosses between the page and web/wasm. Offsets count UTF-16 units in the whole record.

import type * as Module from "../../generated/referee";
import type { Language } from "../device/settings";

export type Seat = 0 | 1;
export type Range = [from: number, to: number];
/** Both count from 1. */
export type Cell = [column: number, row: number];
export type Ship = Cell[];
export type Answer = "miss" | "hit" | "sunk";
export type Mark = "miss" | "hit" | "doubt";
export type Severity = "error" | "warning" | "advice";
export type Status = "finished" | "unfinished" | "void" | "undecided" | "drawn";
export type Preset = "classic" | "training" | "hasbro";

/** In place of a game's index: the record's two games are two logs of one, to be compared. */
export const BOTH = -1;

export interface Question {
  text: string;
  /** Which game of a series, from 0; or `BOTH`. */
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

export type Grid = "fleet" | "shots";

/** What is left out stays as it is. Another preset keeps the house rules. */
export interface RulesChange {
  preset?: Preset;
  touching?: string;
  turns?: string;
  bends?: string;
  sinking?: string;
}

/** One change to a game. As the first, `"bare"` keeps only its players, rules and letters, and `"asRead"` what was read. */
export type Edit =
  | "bare"
  | "asRead"
  | "takeBack"
  | { names: [string, string] }
  | { rules: RulesChange }
  | { letters: [string, string] }
  | { first: Seat }
  | { date: string | null }
  | { unchecked: string | null }
  | { fleet: [Seat, Ship[]] }
  | { mark: [Seat, Grid, Cell, Mark | null] }
  | { call: [Seat, Cell, Answer] }
  | { resigns: Seat }
  | { seal: [Seat, string | null] }
  | { key: [Seat, string | null] };

export interface Side {
  name: string;
  letters: string;
  fleet: Ship[] | null;
  /** The opponent's shots, as this player marked them on their own fleet. */
  fleetMarks: Marks;
  /** This player's own shots, as marked on their sheet. */
  shotMarks: Marks;
  /** What has fallen on this player's board by the end of the record. */
  taken: Marks;
  sunk: Ship[];
  /** Untried cells beside the sunk ships. */
  cleared: Cell[];
  seal: string | null;
  key: string | null;
  /** Whether the fleet and the key give the seal, if that can be checked; and the same in a sentence. */
  holds: boolean | null;
  proof: string | null;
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
  isQuestion: boolean;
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
  /** Whether its fleets are surely no secret. */
  isOver: boolean;
  date: string | null;
  /** Whether the win counts; null without a winner, or while an answer could take it away. */
  stands: boolean | null;
  /** Questions are not among them. */
  faults: number;
  fleets: number;
}

export interface Game extends Summary {
  text: string;
  /** Whether it can be edited with none of its lines rewritten. */
  isPlain: boolean;
  isUnchecked: boolean;
  /** Given only where two logs are compared. */
  recordsDiffer?: boolean;
  /** The players, the rules and the number of shots, in a line. */
  reading: string;
  /** The `result`, and up to two more sentences. */
  summary: string[];
  /** The seals, the worst first, and what may yet change the ruling. */
  remarks: string[];
  /** What the person in charge may decide. */
  decisions: Choice[];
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
  /** Whether they are two logs that can be compared. */
  areCopies: boolean;
  lights: Light[];
  game: Game | null;
  /** Why there is no game. */
  refusal: string | null;
}

export interface Passage {
  role: "opening" | "result" | "remark" | "fault" | "cost" | "remedy" | "heading" | "text" | "item";
  text: string;
}

export interface Review {
  passages: Passage[];
  /** Its place among the findings, from 0. */
  firstFault: number | null;
  /** Markup made by the library, in which all of the record's text is escaped. */
  replay: string;
}

export type Objection = Pick<Finding, "code" | "message">;

export interface OtherSeal {
  name: string;
  seal: string;
}

export type NamedText = [name: string, text: string];

export interface Joined {
  text: string;
  games: number;
  areCopies: boolean;
}

export interface Kinship {
  /** Which of the kept texts is wholly in the new one. */
  outgrown: number | null;
  /** A seal that was kept for this game, and that the new text gives differently. */
  otherSeal: OtherSeal | null;
}

export interface Request {
  id: number;
  method: keyof typeof Module;
  parameters: unknown[];
}

export type Reply = { id: number; value: string | Uint8Array } | { id: number; refusal: string } | { hasCrashed: true };
