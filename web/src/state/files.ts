// Files going out, and text handed to other apps.

import { say } from "../device/settings";
import { complain, tell } from "./notice";

export function saveFile(name: string, type: string, content: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type: `${type};charset=utf-8` }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** True if it was copied. */
export async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    tell(say("Скопировано. Вставьте в сообщение.", "Copied. Paste it into a message."));
    return true;
  } catch {
    complain(
      say(
        "Браузер не дал скопировать. Выделите текст и скопируйте сами.",
        "The browser would not copy. Select the text and copy it yourself.",
      ),
    );
    return false;
  }
}

/** Opens the phone's own list of apps. Closing it is no failure, but gives false. */
export function share(text: string): Promise<boolean> {
  return navigator.share({ text }).then(
    () => true,
    (error: Error) => error.name !== "AbortError" && copy(text),
  );
}
