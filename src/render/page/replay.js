// Shows the positions that the referee wrote into a replay. It knows no rule of the game.
//
// A place in a replay is "" (the end), "shot=52", "call=7" (a call with no number) or "finding=3".

/**
 * Brings a replay's markup to life.
 * @param {HTMLElement} root The `.replay` element.
 * @param {(place: string, isJump: boolean) => void} onMove Told of each move that the reader makes.
 *   A jump is a move to a finding, which Back should undo.
 * @returns {{ show: (place: string) => void, reveal: () => void }} `show` goes to a place, and
 *   `reveal` scrolls its board, its cell and its remedy into sight.
 */
export function mountReplay(root, onMove) {
  /** @type {(selector: string, within?: Element) => HTMLElement[]} */
  const all = (selector, within = root) => Array.from(within.querySelectorAll(selector));
  /** @type {(selector: string) => HTMLElement} */
  const one = (selector) => /** @type {HTMLElement} */ (root.querySelector(selector));
  const [stage, note, caption] = [one(".stage"), one(".note"), one(".caption")];
  const [boards, tabs, calls] = [all(".board"), all(".tabs button"), all(".log li")];
  const [marks, rings] = [all("[data-from]"), all(".board .ring")];
  const slider = root.querySelector("input");
  const log = root.querySelector("ol");
  const end = Number(root.dataset["end"]);
  /** With no log, the rings that the page came with stay until a finding has its own. */
  const disputed = log ? [] : rings.map((ring) => ring.getAttribute("d"));
  /** How many calls have been made. */
  let position = end;
  /** The board that is in sight where there is room for only one. */
  let front = 0;

  /** @param {number} board */
  function turnTo(board) {
    front = board;
    boards.forEach((figure, index) => figure.classList.toggle("front", index === board));
    tabs.forEach((tab, index) => tab.setAttribute("aria-pressed", String(index === board)));
  }

  /** @param {HTMLElement | undefined} finding */
  function explain(finding) {
    stage.classList.toggle("explaining", finding !== undefined);
    note.hidden = !finding;
    if (!finding) return;
    note.className = `note ${finding.className}`;
    note.replaceChildren(...all("h3, .remedy", finding).map((part) => {
      const paragraph = document.createElement("p");
      paragraph.append(...part.cloneNode(true).childNodes);
      return paragraph;
    }));
  }

  /**
   * @param {number} wanted
   * @param {HTMLElement} [finding]
   */
  function draw(wanted, finding) {
    position = Math.max(0, Math.min(calls.length, wanted));
    const call = calls[position - 1];
    for (const mark of marks) {
      const { from, until = Infinity } = mark.dataset;
      const isShown = Number(from) <= position && position < Number(until);
      mark.setAttribute("visibility", isShown ? "visible" : "hidden");
    }
    const lit = (finding?.dataset["board"] ? finding : call)?.dataset;
    const paths = lit ? rings.map((_, board) => (Number(lit["board"]) === board ? lit["ring"] : "")) : disputed;
    rings.forEach((ring, board) => ring.setAttribute("d", paths[board] ?? ""));
    turnTo(Number(lit?.["board"] ?? front));
    explain(finding);
    for (const element of all("[aria-current]")) element.removeAttribute("aria-current");
    for (const element of [call, finding]) element?.setAttribute("aria-current", "true");
    const words = call ? all("b, span", call).map((part) => part.textContent) : [root.dataset["start"]];
    caption.textContent = words.join(" ");
    if (slider && log) {
      slider.value = String(position);
      slider.setAttribute("aria-valuetext", words.join(" "));
      log.scrollTop = call ? call.offsetTop - (log.clientHeight - call.offsetHeight) / 2 : 0;
    }
  }

  /** @param {number} shot */
  const after = (shot) => calls.map((call) => Number(call.dataset["shot"]) <= shot).lastIndexOf(true) + 1;

  /** @param {string} place */
  function show(place) {
    const [, kind, number] = /^(shot|call|finding)=(\d+)$/.exec(place) ?? [];
    if (kind === "finding") {
      const [finding] = all(`#finding-${number}`);
      draw(Number(finding?.dataset["position"] ?? end), finding);
    } else {
      draw(kind === "shot" ? after(Number(number)) : Number(number ?? end));
    }
  }

  /** Scrolls to each in turn, so that the last wins where the screen cannot hold them all. */
  function reveal() {
    const ring = rings.find((path) => path.getAttribute("d"));
    for (const element of [note, boards[front], ring]) element?.scrollIntoView({ block: "nearest" });
  }

  /** @param {number} wanted */
  function step(wanted) {
    draw(wanted);
    reveal();
    const shot = Number(calls[position - 1]?.dataset["shot"] ?? 0);
    onMove(after(shot) === position ? `shot=${shot}` : `call=${position}`, false);
  }

  /** @param {string} id */
  function jump(id) {
    const place = id.replace("-", "=");
    // First, so that the history keeps the scroll of the list that the reader leaves.
    onMove(place, true);
    show(place);
    note.focus({ preventScroll: true });
    reveal();
  }

  const steps = [
    { name: "first", key: "Home", to: () => 0 },
    { name: "back", key: "ArrowLeft", to: () => position - 1 },
    { name: "forward", key: "ArrowRight", to: () => position + 1 },
    { name: "last", key: "End", to: () => calls.length },
  ];
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (!root.isConnected) return document.removeEventListener("keydown", onKey);
    const pressed = steps.find(({ key }) => key === event.key);
    const isOurs = event.target === document.body || event.composedPath().includes(root);
    const isPlain = !(event.altKey || event.ctrlKey || event.metaKey || event.shiftKey);
    if (pressed && isOurs && isPlain && root.offsetParent) {
      event.preventDefault();
      step(pressed.to());
    }
  }
  if (slider && log) {
    for (const { name, to } of steps) one(`[data-step=${name}]`).addEventListener("click", () => step(to()));
    slider.addEventListener("input", () => step(Number(slider.value)));
    document.addEventListener("keydown", onKey);
    calls.forEach((call, index) => call.addEventListener("click", () => {
      // The line that was tapped stays under the finger.
      const { scrollTop } = log;
      step(index + 1);
      log.scrollTop = scrollTop;
    }));
  }
  tabs.forEach((tab, index) => tab.addEventListener("click", () => turnTo(index)));
  for (const link of all(".log a")) {
    link.addEventListener("click", (event) => {
      event.preventDefault();
      event.stopPropagation();
      jump(link.getAttribute("href")?.slice(1) ?? "");
    });
  }
  for (const link of all("article a")) {
    // The link to an earlier finding's remedy gives way to the remedy itself.
    link.replaceWith(...all(`${link.getAttribute("href")} .remedy`).map((remedy) => remedy.cloneNode(true)));
  }
  for (const finding of all("article[data-position]")) {
    const button = document.createElement("button");
    button.textContent = root.dataset["button"] ?? "";
    button.addEventListener("click", () => jump(finding.id));
    finding.insertBefore(button, finding.querySelector("details"));
  }
  root.classList.add("live");
  draw(end);
  return { show, reveal };
}

/** Mounts the replay of a page that has nothing else, and keeps its place in the page's address. */
export function mountInPage() {
  const root = /** @type {HTMLElement} */ (document.querySelector(".replay"));
  const replay = mountReplay(root, (place, isJump) => {
    try {
      history[isJump ? "pushState" : "replaceState"](null, "", `#${place}`);
    } catch {
      // Some previews have no address to change.
    }
  });
  const follow = () => replay.show(location.hash.slice(1));
  addEventListener("hashchange", follow);
  follow();
  if (location.hash) replay.reveal();
}
