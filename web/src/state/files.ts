// Files coming in and going out, and text handed to other apps.

import { say } from "../device/settings";
import { referee } from "../referee/client";
import { complain, tell } from "./notice";
import { openText } from "./shelf";

const MOST_MEGABYTES = 64;

async function textOf(file: File, encoding?: string): Promise<string> {
  try {
    if (file.size > MOST_MEGABYTES << 20) {
      throw new Error(say(`файл больше ${MOST_MEGABYTES} МБ`, `the file is over ${MOST_MEGABYTES} MB`));
    }
    return await referee.decode(new Uint8Array(await file.arrayBuffer()), encoding);
  } catch (error) {
    throw new Error(`${file.name}: ${error instanceof Error ? error.message : error}`);
  }
}

/** Several files become one record, as two players' sheets do. One that cannot be read is named, and the rest open. */
export async function openFiles(files: File[], encoding?: string): Promise<void> {
  const results = await Promise.allSettled(files.map((file) => textOf(file, encoding)));
  const texts = results.flatMap((result) => (result.status === "fulfilled" ? [result.value] : []));
  const failures = results.flatMap((result) => (result.status === "rejected" ? [result.reason.message] : []));
  if (texts.length > 0) openText(texts.join("\n"));
  if (failures.length === 0) return;
  // Where the command would ask for its flag, the page offers the commonest old encoding.
  const told = failures.map((failure) => failure.replace(/;[^;]*--encoding.*/, ""));
  const mayBeMisread = !encoding && files.length === 1 && failures.some((failure) => failure.includes("--encoding"));
  const retry = { label: "Windows-1251", run: () => openFiles(files, "windows-1251") };
  complain(told.join("\n"), mayBeMisread ? retry : undefined);
}

export function saveFile(name: string, type: string, content: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type: `${type};charset=utf-8` }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export async function copy(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    tell(say("Скопировано. Вставьте в сообщение.", "Copied. Paste it into a message."));
  } catch {
    complain(
      say(
        "Браузер не дал скопировать. Выделите текст и скопируйте сами.",
        "The browser would not copy. Select the text and copy it yourself.",
      ),
    );
  }
}

/** Opens the phone's own list of apps. Closing it is no failure. */
export function share(text: string): Promise<void> {
  return navigator.share({ text }).catch((error: Error) => (error.name === "AbortError" ? undefined : copy(text)));
}
