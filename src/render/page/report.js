// Shows the positions that the referee wrote into the page. It knows no rule of the game.
"use strict";
(() => {
  const one = (selector) => document.querySelector(selector);
  const all = (selector) => [...document.querySelectorAll(selector)];
  const stage = one("#stage");
  const slider = one("#slider");
  const log = one("#log ol");
  const calls = all("#log li");
  const marks = all("[data-from]");
  const rings = all(".board .ring");
  const end = Number(stage.dataset.end);
  // How many calls have been made.
  let position = end;

  function show(wanted, finding) {
    position = Math.max(0, Math.min(calls.length, wanted));
    const call = calls[position - 1];
    for (const mark of marks) {
      const { from, until = Infinity } = mark.dataset;
      const isShown = Number(from) <= position && position < Number(until);
      mark.setAttribute("visibility", isShown ? "visible" : "hidden");
    }
    const lit = (finding && finding.dataset.board ? finding : call || stage).dataset;
    rings.forEach((ring, board) => ring.setAttribute("d", Number(lit.board) === board ? lit.ring : ""));
    all("[aria-current]").forEach((element) => element.removeAttribute("aria-current"));
    [call, finding].forEach((element) => element && element.setAttribute("aria-current", "true"));
    const caption = call ? [...call.querySelectorAll("b, span")].map((part) => part.textContent).join(" ") : stage.dataset.start;
    one("#caption").textContent = finding ? `${caption} — ${finding.querySelector("h3").textContent}` : caption;
    if (log) {
      slider.value = position;
      slider.setAttribute("aria-valuetext", caption);
      log.scrollTop = call ? call.offsetTop - (log.clientHeight - call.offsetHeight) / 2 : 0;
    }
  }

  function go(wanted, finding) {
    show(wanted, finding);
    const numbered = calls.slice(0, position).filter((call) => call.dataset.shot).pop();
    try {
      history.replaceState(null, "", `#shot=${numbered ? numbered.dataset.shot : 0}`);
    } catch {
      // Some previews have no address to change.
    }
  }

  function followAddress() {
    const [, shot] = /^#shot=(\d+)$/.exec(location.hash) || [];
    if (shot) {
      show(calls.map((call) => Number(call.dataset.shot) <= Number(shot)).lastIndexOf(true) + 1);
    }
  }

  const steps = [
    { button: "#first", key: "Home", to: () => 0 },
    { button: "#back", key: "ArrowLeft", to: () => position - 1 },
    { button: "#forward", key: "ArrowRight", to: () => position + 1 },
    { button: "#last", key: "End", to: () => calls.length },
  ];
  if (log) {
    steps.forEach(({ button, to }) => one(button).addEventListener("click", () => go(to())));
    slider.addEventListener("input", () => go(Number(slider.value)));
    document.addEventListener("keydown", (event) => {
      const step = steps.find(({ key }) => key === event.key);
      if (step && !(event.altKey || event.ctrlKey || event.metaKey || event.shiftKey)) {
        event.preventDefault();
        go(step.to());
      }
    });
  }
  calls.forEach((call, index) => call.addEventListener("click", () => {
    // The line that was clicked stays under the finger.
    const { scrollTop } = log;
    go(index + 1);
    log.scrollTop = scrollTop;
  }));
  for (const finding of all("article[data-position]")) {
    const button = finding.appendChild(document.createElement("button"));
    button.textContent = one("#findings").dataset.button;
    button.addEventListener("click", () => {
      go(Number(finding.dataset.position), finding);
      stage.scrollIntoView({ block: "nearest" });
    });
  }
  window.addEventListener("hashchange", followAddress);
  document.body.classList.add("live");
  show(end);
  followAddress();
})();
