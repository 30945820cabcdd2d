// The system's Chromium, and a static server for dist/: what the tests, the benchmark and the picture share.

import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";
import { fileURLToPath } from "node:url";

const onPath = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) =>
  (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)),
);

/** With none on PATH or named by CHROME, Playwright looks for its own. */
export const launchOptions = { executablePath: process.env.CHROME ?? onPath.find(existsSync) };

export const dist = new URL("../dist/", import.meta.url);

/**
 * Builds the page once more, as a later release would be built.
 * @param {string} folder @param {string} label
 */
export function buildAgain(folder, label) {
  const script = fileURLToPath(new URL("build.js", import.meta.url));
  execFileSync(process.execPath, [script, "--keep-wasm", "--quick", "--out", folder, "--label", label]);
  return folder;
}

/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".png": "image/png",
  ".webmanifest": "application/manifest+json",
};

/**
 * Serves the page from a folder below the root, as many hosts do.
 * @param {() => URL} [folder] Asked at each request, so that a new build can take the old one's place.
 * @returns {Promise<{ url: string, close: () => void }>}
 */
export async function serve(folder = () => dist) {
  const server = createServer(({ url = "" }, response) => {
    const name = /^\/morboy\/([\w.-]*)$/.exec(url)?.[1];
    const file = new URL(name || "index.html", folder());
    if (name === undefined || !existsSync(file)) response.writeHead(404).end();
    else response.writeHead(200, { "content-type": TYPES[extname(file.pathname)] }).end(readFileSync(file));
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", () => listening(null)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { url: `http://127.0.0.1:${port}/morboy/`, close: () => server.close().closeAllConnections() };
}
