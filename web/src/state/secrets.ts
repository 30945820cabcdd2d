// Fleets and keys that are still hidden. They are kept apart from the record, which is all that is ever sent.

import { hasFields, Store } from "../device/storage";
import type { Seat, Ship } from "../referee/types";
import { openId } from "./route";

export interface Secret {
  ships: Ship[];
  /** Both are empty while the fleet is being drawn. */
  seal: string;
  key: string;
  /** Whose it is. */
  name?: string;
  /** Its owner has yet to save the key outside the browser. */
  isOnlyCopy?: boolean;
}

const secrets = new Store("secret", (value): value is Secret =>
  hasFields(value, { ships: "object", seal: "string", key: "string" }),
);

const draftName = (id: string, seat: Seat): string => `${id}.${seat}`;

export function draft(seat: Seat): Ship[] {
  return secrets.get(draftName(openId.value, seat))?.ships ?? [];
}

export function setDraft(seat: Seat, ships: Ship[]): void {
  secrets.set(draftName(openId.peek(), seat), ships.length > 0 ? { ships, seal: "", key: "" } : undefined);
}

/** A sealed fleet is filed under its seal, so it is found from any copy of the record. */
export function keepSealed(secret: Secret): void {
  secrets.set(secret.seal, secret);
}

export function sealedBy(seal: string | null): Secret | undefined {
  return seal ? secrets.get(seal) : undefined;
}

/** The sealed fleet that has these digits as its seal or its key. */
export function secretWith(digits: string): Secret | undefined {
  return [...secrets.all.peek().values()].find(({ seal, key }) => digits === seal || digits === key);
}
