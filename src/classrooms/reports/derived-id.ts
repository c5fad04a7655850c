import { hash } from "node:crypto";

/** An id for something that has no row: stable, and as hard to guess as the ids it is made from. */
export function derivedId(type: string, ...ids: string[]): string {
  return hash("sha256", [type, ...ids].join(" ")).slice(0, 32);
}
