// The language and the colours: the browser's, until a person chooses.

import { computed, signal } from "@preact/signals";

import { Store } from "./storage";

export type Language = "ru" | "en";

export const settings = new Store("setting", (value): value is string => typeof value === "string");

export const language = computed<Language>(() => {
  const wanted = [settings.get("language") ?? "", ...navigator.languages];
  return wanted.find((tag) => /^(ru|en)\b/.test(tag))?.startsWith("ru") ? "ru" : "en";
});

const darkScheme = matchMedia("(prefers-color-scheme: dark)");
const prefersDark = signal(darkScheme.matches);
darkScheme.addEventListener("change", ({ matches }) => {
  prefersDark.value = matches;
});

export const theme = computed(() => settings.get("theme") ?? (prefersDark.value ? "dark" : "light"));

/** Both wordings stand together, so that neither can be missing. */
export function say(russian: string, english: string): string {
  return language.value === "ru" ? russian : english;
}
