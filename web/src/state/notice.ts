// One passing sentence at the foot of the screen.

import { signal } from "@preact/signals";

export interface Notice {
  text: string;
  isTrouble?: boolean;
  action?: { label: string; run: () => void };
}

export const notice = signal<Notice | null>(null);

export function tell(text: string, action?: Notice["action"]): void {
  notice.value = { text, action };
}

/** Shows why something failed. It stays until it is closed. */
export function complain(trouble: unknown, action?: Notice["action"]): void {
  notice.value = { text: trouble instanceof Error ? trouble.message : String(trouble), isTrouble: true, action };
}
