// Runs the WebAssembly module. The first message has, in Base64, a Brotli decoder and the module that it unpacks.

import startBrotli, { decompress } from "brotli-dec-wasm/web";
import * as referee from "../../generated/referee";
import type { Reply, Request } from "./types";

type Parcel = [decoder: string, packed: string];

function bytesOf(base64: string): Uint8Array {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < binary.length; at += 1) bytes[at] = binary.charCodeAt(at);
  return bytes;
}

async function load([decoder, packed]: Parcel): Promise<void> {
  await startBrotli({ module_or_path: bytesOf(decoder) as BufferSource });
  await referee.default({ module_or_path: decompress(bytesOf(packed)) as BufferSource });
}

async function answer({ id, method, parameters }: Request, loaded: Promise<void>): Promise<Reply> {
  try {
    await loaded;
    return { id, value: Reflect.apply(Reflect.get(referee, method), null, parameters) };
  } catch (error) {
    // The module throws its refusals as strings; anything else has left it unfit for use.
    return typeof error === "string" ? { id, refusal: error } : { hasCrashed: true };
  }
}

self.onmessage = ({ data: parcel }: MessageEvent<Parcel>): void => {
  const loaded = load(parcel);
  self.onmessage = async ({ data }: MessageEvent<Request>): Promise<void> =>
    self.postMessage(await answer(data, loaded));
};
