// One passing sentence at the foot of the screen.

import { signal } from "@preact/signals";
import { unaided } from "../referee/words";

export interface Action {
  label: string;
  run: () => unknown;
}

export interface Notice {
  text: string;
  isTrouble?: boolean;
  actions: Action[];
}

export const notice = signal<Notice | null>(null);

export function tell(text: string, ...actions: Action[]): void {
  notice.value = { text, actions };
}

/** Shows why something failed. It stays until it is closed. */
export function complain(trouble: unknown, ...actions: Action[]): void {
  const text = unaided(trouble instanceof Error ? trouble.message : String(trouble));
  notice.value = { text, isTrouble: true, actions };
}
