// Which view is shown: `#score`, `#sheets/1`, `#review/shot=52`.

import { computed, signal } from "@preact/signals";

const fragment = signal(location.hash.slice(1));
addEventListener("hashchange", () => {
  fragment.value = location.hash.slice(1);
});

export const view = computed(() => fragment.value.split("/")[0] ?? "");

/** Whatever follows the view's name. */
export const step = computed(() => fragment.value.slice(view.value.length + 1));

/** Opens a view; Back returns to this one. */
export function go(address: string): void {
  location.hash = address;
  fragment.value = address;
}

/** Changes the address and adds no step for Back. */
export function stay(address: string): void {
  history.replaceState(null, "", `#${address}`);
  fragment.value = address;
}
