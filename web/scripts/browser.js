// The system's Chromium, and a static server for dist/: what the tests, the benchmark and the picture share.

import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";

const onPath = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) =>
  (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)),
);

/** With none on PATH or named by CHROME, Playwright looks for its own. */
export const launchOptions = { executablePath: process.env.CHROME ?? onPath.find(existsSync) };

export const dist = new URL("../dist/", import.meta.url);

/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".png": "image/png",
  ".webmanifest": "application/manifest+json",
};

/**
 * Serves the page from a folder below the root, as many hosts do.
 * @returns {Promise<{ url: string, close: () => void }>}
 */
export async function serve() {
  const server = createServer(({ url = "" }, response) => {
    const name = /^\/morboy\/([\w.-]*)$/.exec(url)?.[1];
    const file = new URL(name || "index.html", dist);
    if (name === undefined || !existsSync(file)) response.writeHead(404).end();
    else response.writeHead(200, { "content-type": TYPES[extname(file.pathname)] }).end(readFileSync(file));
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", () => listening(null)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { url: `http://127.0.0.1:${port}/morboy/`, close: () => server.close().closeAllConnections() };
}
