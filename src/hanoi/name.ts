import { accept, badInput, overLimit, type Result } from "./result.ts";

const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}]/u;
const VISIBLE = /[^\p{Zs}\p{Default_Ignorable_Code_Point}]/u;
const QUOTED_LENGTH = 40;

/**
 * Whether a text could still fit the length once normalised. Normalising is quadratic on runs of
 * combining marks, so this is asked first. NFC joins at most four code points into one.
 */
export function mayFit(text: string, maxLength: number): boolean {
  return text.length <= 8 * maxLength;
}

/**
 * Trims and normalises a name, and checks it. `what` is the subject of the error's sentence, such
 * as "A peg's name". The length counts code points, as Postgres does.
 */
export function readName(text: string, what: string, maxLength: number): Result<string> {
  const trimmed = text.trim();
  const name = mayFit(trimmed, maxLength) ? trimmed.normalize("NFC") : undefined;
  const subject = what.charAt(0).toUpperCase() + what.slice(1);
  if (name === undefined || (name.length > maxLength && Array.from(name).length > maxLength)) {
    return overLimit(`${subject} can have at most ${maxLength} characters.`);
  }
  if (!VISIBLE.test(name)) return badInput(`${subject} cannot be empty.`);
  if (UNPRINTABLE.test(name)) {
    return badInput(`${subject} cannot hold line breaks, control characters or broken Unicode.`);
  }
  return accept(name);
}

/** The form in which names are compared: without regard to case, or to the width of a gap. */
export function nameKey(name: string): string {
  // Going through upper case makes ẞ, ß and ss meet, and the two lower-case sigmas.
  const caseless = name.normalize("NFD").toLowerCase().toUpperCase().toLowerCase();
  return caseless.normalize("NFC").trim().replace(/\s+/g, " ");
}

/** Unchecked text in quotes, made short and printable enough for a message. */
export function quote(text: string): string {
  const shown = text.slice(0, QUOTED_LENGTH).replace(new RegExp(UNPRINTABLE, "gu"), "\uFFFD");
  return `"${shown}${text.length > QUOTED_LENGTH ? "…" : ""}"`;
}
