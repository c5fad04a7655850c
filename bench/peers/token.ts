import { hash, randomBytes } from "node:crypto";

export function newToken(): string {
  return randomBytes(10).toString("hex");
}

/** Takes a bare token or an Authorization header. */
export function hashOf(token = ""): string {
  return hash("sha256", token.replace(/^Bearer /, ""));
}
