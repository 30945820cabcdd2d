import type { JSX } from "preact";

const PATHS = {
  record: "M6 3h9l4 4v14H6zM9 10h7M9 13.5h7M9 17h4",
  sheets: "M4 4h16v16H4zM4 12h16M12 4v16M6.5 6.5l3 3M9.5 6.5l-3 3M16 16h.01",
  score: "M12 5a7 7 0 1 0 0 14 7 7 0 0 0 0-14M12 2v6M12 16v6M2 12h6M16 12h6",
  seal: "M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4M12 15v2",
  review: "M12 3v17M8 20h8M4 7h16M6 7l-3.5 7a3.5 3 0 0 0 7 0zM18 7l-3.5 7a3.5 3 0 0 0 7 0z",
  send: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
  games: "M3 6h6l2 2h10v11H3z",
  cup: "M7 4h10v6a5 5 0 0 1-10 0zM7 6H4v2a3 3 0 0 0 3 3M17 6h3v2a3 3 0 0 1-3 3M12 15v5M8 20h8",
  open: "M12 17V9M9 12l3-3 3 3M6 3h9l4 4v14H6z",
  plus: "M12 5v14M5 12h14",
  undo: "M8 5 4 9l4 4M4 9h10a5 5 0 0 1 0 10h-4",
  redo: "M16 5l4 4-4 4M20 9H10a5 5 0 0 0 0 10h4",
  next: "M5 12h14M13 6l6 6-6 6",
  check: "M5 12.5l4.5 4.5L19 7.5",
  alert: "M12 6v8M12 18h.01",
  ask: "M8.5 9a3.5 3.5 0 1 1 5.5 2.9c-1.2.8-2 1.3-2 2.6M12 18.5h.01",
  wait: "M6 12h.01M12 12h.01M18 12h.01",
  close: "M6 6l12 12M18 6 6 18",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  link: "M10 14a4 4 0 0 0 5.7 0l3-3A4 4 0 0 0 13 5.3l-1 1M14 10a4 4 0 0 0-5.7 0l-3 3a4 4 0 0 0 5.7 5.7l1-1",
  save: "M12 3v12M8 11l4 4 4-4M5 20h14",
  print: "M7 9V3h10v6M7 17H4V9h16v8h-3M7 14h10v7H7z",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  key: "M8 11a4 4 0 1 0 0 8 4 4 0 0 0 0-8M11 12l8-8M16 7l3 3",
  theme: "M20 14a8 8 0 1 1-10-10 7 7 0 0 0 10 10",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
