// Runs the WebAssembly module. The first message is the module itself, gzipped and in Base64.

import * as referee from "../../generated/referee";
import type { Reply, Request } from "./types";

async function load(base64: string): Promise<void> {
  const binary = atob(base64);
  const packed = new Uint8Array(binary.length);
  for (let at = 0; at < binary.length; at += 1) packed[at] = binary.charCodeAt(at);
  // Not a Blob: WebKit cannot read one in a page that was opened from a file.
  const unpacked = new Response(packed).body?.pipeThrough(new DecompressionStream("gzip"));
  await referee.default({ module_or_path: await new Response(unpacked).arrayBuffer() });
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

self.onmessage = ({ data: base64 }: MessageEvent<string>): void => {
  const loaded = load(base64);
  self.onmessage = async ({ data }: MessageEvent<Request>): Promise<void> =>
    self.postMessage(await answer(data, loaded));
};
