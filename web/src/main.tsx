import "./styles/base.css";
import "./styles/controls.css";
import "./styles/frame.css";
import "./styles/board.css";
import "./styles/views.css";

import { effect } from "@preact/signals";
import { render } from "preact";
import { App } from "./app";
import { language, say, theme } from "./device/settings";
import { openFiles, openLink } from "./state/arrivals";
import { isLink, step, view } from "./state/route";

effect(() => {
  document.documentElement.lang = language.value;
  document.documentElement.dataset.theme = theme.value;
  document.title = say("morboy — судья для морского боя", "morboy, a referee for Battleship");
});

view.subscribe((link) => isLink(link) && openLink(link, step.peek()));

addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
addEventListener("drop", (event) => {
  const files = [...(event.dataTransfer?.files ?? [])];
  if (files.length === 0) return;
  event.preventDefault();
  void openFiles(files);
});

// A page opened from a file has nothing to install, and may not ask for its neighbours.
if (location.protocol !== "file:") {
  const links = { manifest: "manifest.webmanifest", "apple-touch-icon": "icon-192.png" };
  for (const [rel, href] of Object.entries(links))
    document.head.append(Object.assign(document.createElement("link"), { rel, href }));
  // Where workers are forbidden the page works all the same, though only online.
  navigator.serviceWorker?.register("offline.js").catch(() => {});
}

const root = document.getElementById("app") as HTMLElement;
root.replaceChildren();
render(<App />, root);
