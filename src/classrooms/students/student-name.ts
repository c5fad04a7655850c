import { nameKey } from "../../hanoi/index.ts";

/** A student's name with the two keys stored beside it. */
export interface StudentName {
  readonly name: string;
  readonly nameKey: string;
  readonly sortKey: string;
}

/** Letters that Unicode does not take apart into a plain letter and an accent. */
const PLAIN_LETTERS: Readonly<Record<string, string>> = {
  æ: "ae",
  đ: "d",
  ð: "d",
  ı: "i",
  ł: "l",
  ø: "o",
  œ: "oe",
  ß: "ss",
  þ: "th",
};

/** Keeps a sort key within the size of an index entry. */
const SORT_KEY_LENGTH = 200;

export function studentName(name: string): StudentName {
  return { name, nameKey: personKey(name), sortKey: sortKey(name) };
}

/** Equal for two spellings of one person's name, such as "Lee, Sam" and "sam  lee". */
export function personKey(name: string): string {
  // Pasted text can carry direction marks and other characters that nobody sees.
  const visible = name.replace(/\p{Default_Ignorable_Code_Point}/gu, "");
  const parts = visible.split(",");
  const givenNameFirst = parts.length === 2 ? parts.reverse().join(" ") : visible;
  return nameKey(givenNameFirst.replaceAll("’", "'"));
}

/** `text` in lower case and without accents. */
export function plainLetters(text: string): string {
  return text
    .toLowerCase()
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .replace(/\P{ASCII}/gu, (letter) => PLAIN_LETTERS[letter] ?? letter);
}

/** Puts Émile among the E's, and Seat 9 before Seat 10, in plain code point order. */
function sortKey(name: string): string {
  const key = plainLetters(name).replace(/\d+/g, (digits) => digits.padStart(10, "0"));
  return Array.from(key).slice(0, SORT_KEY_LENGTH).join("");
}
