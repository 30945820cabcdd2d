// A record inside an address: `#version:text:game/view`, with the text gzipped and in URL-safe Base64.

import { say } from "../device/settings";
import { gameNumbered, numberOf } from "./route";

const VERSION = "1";
const MOST_BYTES = 1 << 20;

export async function makeLink(text: string, address: string, game = 0): Promise<string> {
  const plain = new TextEncoder().encode(text);
  if (plain.length > MOST_BYTES) {
    throw new Error(
      say(
        "Запись больше 1 МБ и в ссылку не поместится. Сохраните её файлом.",
        "The record is over 1 MB and will not fit in a link. Save it as a file.",
      ),
    );
  }
  const packed = await new Response(new Response(plain).body?.pipeThrough(new CompressionStream("gzip"))).arrayBuffer();
  const base64 = btoa(Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(""));
  const payload = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return new URL(`#${VERSION}:${payload}:${numberOf(game)}/${address}`, location.href).href;
}

/** Null as soon as the text passes the limit. Gzip's checksum catches a link that was cut or altered. */
async function unpack(payload: string): Promise<string | null> {
  const packed = Uint8Array.from(atob(payload.replaceAll("-", "+").replaceAll("_", "/")), (c) => c.charCodeAt(0));
  // Fed in small pieces, since the browser unpacks each piece whole.
  let fed = 0;
  const pieces = new ReadableStream<BufferSource>({
    pull(stream): void {
      if (fed >= packed.length) stream.close();
      else stream.enqueue(packed.subarray(fed, fed + 1024));
      fed += 1024;
    },
  });
  const reader = pieces.pipeThrough(new DecompressionStream("gzip")).getReader();
  const decoder = new TextDecoder("utf-8", { fatal: true });
  let [text, size] = ["", 0];
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    size += piece.value.length;
    if (size > MOST_BYTES) return reader.cancel().then(() => null);
    text += decoder.decode(piece.value, { stream: true });
  }
  return text + decoder.decode();
}

export async function readLink(link: string): Promise<{ text: string; game: number }> {
  const [version, payload = "", number = ""] = link.split(":");
  if (version !== VERSION) {
    throw new Error(
      say(
        "Эта ссылка сделана в более новой версии morboy. Обновите страницу и откройте её снова.",
        "This link was made by a newer morboy. Reload the page and open it again.",
      ),
    );
  }
  const text = await unpack(payload).catch(() => {
    throw new Error(
      say(
        "Ссылка повреждена или скопирована не целиком. Попросите прислать её ещё раз.",
        "The link is damaged or was not copied whole. Ask for it again.",
      ),
    );
  });
  if (text !== null) return { text, game: gameNumbered(number) };
  throw new Error(
    say(
      "В ссылке больше 1 МБ текста, открыть её нельзя. Попросите прислать запись файлом.",
      "The link holds over 1 MB of text and cannot be opened. Ask for the record as a file.",
    ),
  );
}
