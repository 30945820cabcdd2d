// The referee works in another thread, so that typing never waits for it.

import workerSource from "bundled:worker";
import { language, say } from "../device/settings";
import type {
  Analysis,
  Edit,
  Game,
  Joined,
  Kinship,
  NamedText,
  Objection,
  Question,
  Reply,
  Request,
  Review,
} from "./types";

interface Waiting {
  resolve: (value: string | Uint8Array) => void;
  reject: (error: Error) => void;
}

const waiting = new Map<number, Waiting>();
let lastId = 0;
let worker: Worker | null = null;

/** Fails what was asked. The next request starts a fresh worker. */
function abandon(): void {
  worker?.terminate();
  worker = null;
  const message = say(
    "Судья не смог закончить работу: запись слишком велика или браузер слишком стар. Запись цела.",
    "The referee could not finish: the record is too large or the browser too old. The record is safe.",
  );
  for (const { reject } of waiting.values()) reject(new Error(message));
  waiting.clear();
}

function start(): Worker {
  const started = new Worker(URL.createObjectURL(new Blob([workerSource], { type: "text/javascript" })));
  started.postMessage(["decoder", "referee"].map((id) => document.getElementById(id)?.textContent));
  started.onerror = abandon;
  started.onmessage = ({ data }: MessageEvent<Reply>): void => {
    if ("hasCrashed" in data) abandon();
    else if ("refusal" in data) waiting.get(data.id)?.reject(new Error(data.refusal));
    else waiting.get(data.id)?.resolve(data.value);
    if ("id" in data) waiting.delete(data.id);
  };
  return started;
}

/** Calls a function of web/wasm, which returns JSON or bytes. It rejects with a sentence. */
export async function call<T>(method: Request["method"], ...parameters: unknown[]): Promise<T> {
  const value = await new Promise<string | Uint8Array>((resolve, reject) => {
    lastId += 1;
    waiting.set(lastId, { resolve, reject });
    worker ??= start();
    worker.postMessage({ id: lastId, method, parameters } satisfies Request);
  });
  return typeof value === "string" ? JSON.parse(value) : (value as T);
}

function ask<T>(method: Request["method"], question: Question, ...more: unknown[]): Promise<T> {
  return call(method, JSON.stringify(question), ...more);
}

/** A question about a text other than the open record. */
export const about = (text: string): Question => ({ text, game: 0, language: language.peek() });

export const referee = {
  judge: (question: Question): Promise<Analysis> => ask("judge", question),
  review: (question: Question): Promise<Review> => ask("review", question),
  tidy: (question: Question): Promise<string> => ask("tidy", question),
  share: (question: Question): Promise<string> => ask("share", question),
  report: (question: Question): Promise<string> => ask("report", question),
  edit: (question: Question, edits: Edit[]): Promise<string> => ask("edit", question, JSON.stringify(edits)),
  objection: (text: string): Promise<Objection | null> => ask("objection", about(text)),
  handout: (text: string): Promise<string> => ask("handout", about(text)),
  seal: (text: string, key: Uint8Array): Promise<{ seal: string; key: string }> => ask("seal", about(text), key),
  decode: (bytes: Uint8Array, encoding?: string): Promise<string> => call("decode", bytes, language.peek(), encoding),
  join: (files: NamedText[]): Promise<Joined> => call("join", JSON.stringify(files)),
  kinship: (text: string, kept: string[]): Promise<Kinship> => call("kinship", text, JSON.stringify(kept)),
  isAnotherGame: (before: string, pasted: string, joined: string): Promise<boolean> =>
    call("isAnotherGame", before, pasted, joined),
};

/** The ruling on a text other than the open record. */
export async function judgeAlone(text: string): Promise<Game | null> {
  return (await referee.judge(about(text))).game;
}

/** The ruling that a game would have after these edits, which are not kept. With none, the game is a new one. */
export async function preview(game: Game | null, edits: Edit[]): Promise<Game> {
  const { game: edited, refusal } = await referee.judge(about(await referee.edit(about(game?.text ?? ""), edits)));
  if (!edited) throw new Error(refusal ?? "");
  return edited;
}
