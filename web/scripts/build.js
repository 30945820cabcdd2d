// Builds dist/: one index.html that holds everything, and the few files that let it install and work offline.
//
// --quick leaves the WebAssembly unoptimised; --keep-wasm reuses the module of the last build.
// --out names another folder, and --label tells this build from others in the page's source.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { brotliCompressSync, constants } from "node:zlib";
import { Resvg } from "@resvg/resvg-js";
import { build } from "esbuild";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
const { values: flags } = parseArgs({
  options: {
    quick: { type: "boolean" },
    "keep-wasm": { type: "boolean" },
    out: { type: "string", default: "dist" },
    label: { type: "string", default: "" },
  },
});

const TARGET = "wasm32-unknown-unknown";
const built = process.env.CARGO_TARGET_DIR ?? "target";

/** @param {string} command @param {string[]} rest */
function cargo(command, ...rest) {
  execFileSync("cargo", [command, "--target-dir", built, ...rest], { stdio: "inherit" });
}

function buildWasm() {
  const [profile, folder] = flags.quick ? ["dev", "debug"] : ["release", "release"];
  cargo("build", "--package", "referee", "--target", TARGET, "--profile", profile);
  cargo(
    "run",
    "--package",
    "bindgen",
    "--profile",
    "tool",
    "--",
    `${built}/${TARGET}/${folder}/referee.wasm`,
    "generated",
  );
}

/**
 * The text of each file that an entry point gives, by its extension.
 * @param {string} entry @param {import("esbuild").BuildOptions} [options]
 */
async function bundle(entry, options) {
  const { outputFiles = [] } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    charset: "utf8",
    target: ["chrome111", "safari16.4", "firefox121"],
    loader: { ".svg": "dataurl" },
    outdir: "dist",
    write: false,
    ...options,
  });
  return Object.fromEntries(outputFiles.map(({ path, text }) => [path.split(".").at(-1), text]));
}

/** @param {string} text */
const sha256 = (text) => createHash("sha256").update(text).digest("base64");

/** Brotli leaves less than gzip, even with its decoder, but few browsers let a script use their own. */
function packedModule() {
  const params = { [constants.BROTLI_PARAM_QUALITY]: flags.quick ? 2 : 11, [constants.BROTLI_PARAM_LGWIN]: 24 };
  return brotliCompressSync(readFileSync("generated/referee_bg.wasm"), { params }).toString("base64");
}

/** @param {string} icon */
async function page(icon) {
  const worker = await bundle("src/referee/worker.ts", { define: { "import.meta.url": "undefined" } });
  const { js, css } = await bundle("src/main.tsx", {
    plugins: [
      {
        name: "worker",
        setup({ onResolve, onLoad }) {
          onResolve({ filter: /^bundled:worker$/ }, ({ path }) => ({ path, namespace: "bundled" }));
          onLoad({ filter: /./, namespace: "bundled" }, () => ({ contents: worker.js, loader: "text" }));
        },
      },
    ],
  });
  /** @type {Record<string, string>} */
  const parts = {
    label: encodeURIComponent(flags.label),
    script: js,
    style: css,
    scriptHash: sha256(js),
    styleHash: sha256(css),
    icon: Buffer.from(icon).toString("base64"),
    decoder: readFileSync(new URL(import.meta.resolve("brotli-dec-wasm/web/bg.wasm")), "base64"),
    referee: packedModule(),
  };
  return readFileSync("src/index.html", "utf8").replace(/\{\{(\w+)\}\}/g, (_, name) => parts[name] ?? "");
}

if (!flags["keep-wasm"]) buildWasm();

const icon = readFileSync("src/icon.svg", "utf8");
/** @param {number} value */
const png = (value) =>
  new Resvg(icon, { fitTo: { mode: "width", value }, font: { loadSystemFonts: false } }).render().asPng();
const html = await page(icon);
const neighbours = {
  "manifest.webmanifest": readFileSync("src/manifest.webmanifest"),
  "icon-192.png": png(192),
  "icon-512.png": png(512),
};
const offline = await bundle("src/offline.js", {
  define: { VERSION: JSON.stringify(sha256(html)), FILES: JSON.stringify(["./", ...Object.keys(neighbours)]) },
});

mkdirSync(flags.out, { recursive: true });
for (const [name, content] of Object.entries({ ...neighbours, "index.html": html, "offline.js": offline.js })) {
  writeFileSync(`${flags.out}/${name}`, content);
}
console.log(`${flags.out}/index.html: ${(Buffer.byteLength(html) / 1e6).toFixed(2)} MB`);
