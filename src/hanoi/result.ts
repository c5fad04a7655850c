/** Why some input cannot be used. The message is a sentence for whoever sent it. */
export interface Problem {
  readonly code: "BAD_USER_INPUT" | "LIMIT_EXCEEDED";
  readonly message: string;
}

export type Result<T> = { ok: true; value: T } | { ok: false; problem: Problem };

export function accept<T>(value: T): Result<T> {
  return { ok: true, value };
}

export function badInput(message: string): Result<never> {
  return { ok: false, problem: { code: "BAD_USER_INPUT", message } };
}

export function overLimit(message: string): Result<never> {
  return { ok: false, problem: { code: "LIMIT_EXCEEDED", message } };
}
