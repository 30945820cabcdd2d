// What is kept on the device. Every value carries a version, and one of another version is never touched.

import { signal } from "@preact/signals";

const PREFIX = "morboy.";
const VERSION = 1;

/** Why the latest change could not be kept. */
export const storageTrouble = signal<"full" | "forbidden" | null>(null);

function attempt<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch (error) {
    storageTrouble.value = error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "forbidden";
    return undefined;
  }
}

function unwrap<T>(stored: string | null, isValid: (value: unknown) => value is T): T | undefined {
  try {
    const { version, value } = JSON.parse(stored ?? "");
    return version === VERSION && isValid(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

/** Values of one kind, by name. They live on in memory when the device refuses them. */
export class Store<T> {
  readonly all = signal<ReadonlyMap<string, T>>(new Map());
  /** The names of stored values that are damaged or were written by a later version. */
  readonly unreadable = new Set<string>();
  readonly #prefix: string;
  readonly #unsaved = new Set<string>();

  constructor(kind: string, isValid: (value: unknown) => value is T) {
    this.#prefix = `${PREFIX}${kind}.`;
    const load = (key: string, stored: string | null): void => {
      if (!key.startsWith(this.#prefix)) return;
      const [name, value] = [key.slice(this.#prefix.length), unwrap(stored, isValid)];
      if (stored !== null && value === undefined) this.unreadable.add(name);
      else if (!this.#unsaved.has(name)) this.#remember(name, value);
    };
    const loadAll = (): void => {
      for (const [key, stored] of attempt((storage) => Object.entries<string>(storage)) ?? []) load(key, stored);
    };
    loadAll();
    // A page that Back has woken heard nothing of what other tabs wrote meanwhile.
    addEventListener("pageshow", ({ persisted }) => persisted && loadAll());
    addEventListener("storage", ({ key, newValue }) => load(key ?? "", newValue));
  }

  get(name: string): T | undefined {
    return this.all.value.get(name);
  }

  /** Keeps a value or, given none, forgets it. */
  set(name: string, value: T | undefined): void {
    this.#remember(name, value);
    const wasBehind = this.#unsaved.size > 0;
    this.#unsaved.add(name);
    for (const unsaved of [...this.#unsaved].reverse()) attempt((storage) => this.#write(storage, unsaved));
    if (wasBehind && this.#unsaved.size === 0) storageTrouble.value = null;
  }

  #write(storage: Storage, name: string): void {
    const value = this.all.peek().get(name);
    if (value === undefined) storage.removeItem(this.#prefix + name);
    else storage.setItem(this.#prefix + name, JSON.stringify({ version: VERSION, value }));
    this.#unsaved.delete(name);
  }

  #remember(name: string, value: T | undefined): void {
    const all = new Map(this.all.peek());
    if (value === undefined) all.delete(name);
    else all.set(name, value);
    this.all.value = all;
  }
}

/** Asks the browser not to clear the storage by itself. It may ask the person, and may refuse. */
export function askToPersist(): void {
  navigator.storage?.persist?.().catch(() => {});
}

/** Whether a stored value is an object with these fields. */
export function hasFields(value: unknown, fields: Record<string, "string" | "number" | "object">): boolean {
  return Object.entries(fields).every(([name, type]) => typeof Object(value)[name] === type);
}
