// The referee works in another thread, so that typing never waits for it.

import workerSource from "bundled:worker";
import { language, say } from "../device/settings";
import type { Analysis, Game, Question, Reply, Request, Review } from "./types";

interface Waiting {
  resolve: (value: string) => void;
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
  started.postMessage(document.getElementById("referee")?.textContent);
  started.onerror = abandon;
  started.onmessage = ({ data }: MessageEvent<Reply>): void => {
    if ("hasCrashed" in data) abandon();
    else if ("refusal" in data) waiting.get(data.id)?.reject(new Error(data.refusal));
    else waiting.get(data.id)?.resolve(data.value);
    if ("id" in data) waiting.delete(data.id);
  };
  return started;
}

function call(method: Request["method"], ...parameters: unknown[]): Promise<string> {
  return new Promise((resolve, reject) => {
    lastId += 1;
    waiting.set(lastId, { resolve, reject });
    worker ??= start();
    worker.postMessage({ id: lastId, method, parameters } satisfies Request);
  });
}

function ask(method: Request["method"], question: Question, ...more: unknown[]): Promise<string> {
  return call(method, JSON.stringify(question), ...more);
}

/** The functions of web/wasm. Each rejects with a sentence. */
export const referee = {
  judge: (question: Question): Promise<Analysis> => ask("judge", question).then(JSON.parse),
  review: (question: Question): Promise<Review> => ask("review", question).then(JSON.parse),
  tidy: (question: Question): Promise<string> => ask("tidy", question),
  report: (question: Question): Promise<string> => ask("report", question),
  handout: (question: Question): Promise<string> => ask("handout", question),
  seal: (question: Question, key: Uint8Array): Promise<{ seal: string; key: string }> =>
    ask("seal", question, key).then(JSON.parse),
  decode: (bytes: Uint8Array, encoding?: string): Promise<string> => call("decode", bytes, language.peek(), encoding),
};

/** The ruling on a text other than the open record: a draft, or a move that may be made. */
export async function judgeAlone(text: string): Promise<Game | null> {
  return (await referee.judge({ text, game: 0, language: language.peek() })).game;
}
