/** A whole number of any size, with its thousands marked. */
export function formatCount(count: number | bigint | string): string {
  return BigInt(count).toLocaleString("en");
}

export function plural(count: number | bigint | string, noun: string): string {
  return `${formatCount(count)} ${noun}${BigInt(count) === 1n ? "" : "s"}`;
}

/** Minutes and seconds, such as 2:05. */
export function formatDuration(seconds: number): string {
  const whole = Math.round(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

export function formatTime(instant: string): string {
  return new Date(instant).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}

/** Joins the facts that apply into one line. */
export function listFacts(...facts: (string | false | null | undefined)[]): string {
  return facts.filter(Boolean).join(" · ");
}

/** Reads a whole number back, with or without its thousands marked. */
export function readCount(text: string | null): bigint | undefined {
  const digits = text?.replace(/[\s,]/g, "") ?? "";
  return /^\d+$/.test(digits) ? BigInt(digits) : undefined;
}
