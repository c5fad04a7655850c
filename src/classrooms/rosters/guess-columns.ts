import type { Columns } from "./headings.ts";
import { type Row, unreadable } from "./table.ts";

export const EMAIL = /^[^\s@]+@[^\s@.]+\.[^\s@]+$/;

/** More columns than this are not read without headings. */
const MAX_COLUMNS = 50;

type Content = "words" | "emails" | "ids" | "other" | "unclear";

/** Tells the columns of a table without headings by what they hold, or refuses to. */
export function guessColumns(rows: readonly Row[]): Columns {
  const widest = rows.reduce((a, b) => (b.cells.length > a.cells.length ? b : a));
  if (widest.cells.length > MAX_COLUMNS) throw needsHeadings(widest);
  const columns = widest.cells.map((_, column) =>
    rows.map((row) => row.cells[column] ?? "").filter(Boolean),
  );
  const contents = columns.map(contentOf);
  const holding = (content: Content): number[] =>
    contents.flatMap((found, column) => (found === content ? [column] : []));

  const [name, ids, emails] = [holding("words"), holding("ids"), holding("emails")];
  const namesAreClear =
    name.length === 1 ||
    (name.length === 2 &&
      name.every((column) => holdsPartsOfNames(columns[column] ?? [], rows.length)));
  if (!namesAreClear || ids.length > 1 || emails.length > 1 || contents.includes("unclear")) {
    throw needsHeadings(widest);
  }
  return { name, id: [...ids, ...emails] };
}

/** Whether the lines of `rows`, split at commas, are names written as "Family, Given". */
export function areReversedNames(rows: readonly Row[]): boolean {
  const split = rows.filter((row) => row.cells.length > 1);
  return (
    split.every(({ cells }) => cells.length === 2 && cells.every(isWords)) &&
    split.some(({ cells }) => isOneWord(cells[0] ?? ""))
  );
}

function contentOf(cells: readonly string[]): Content {
  if (cells.length === 0) return "other";
  if (cells.every((cell) => EMAIL.test(cell))) return "emails";
  if (cells.every(isWords)) return "words";
  // A mixed column often stands under a heading that is not known.
  if (cells.some((cell) => isWords(cell) || EMAIL.test(cell))) return "unclear";
  return cells.every(isIdLike) && new Set(cells).size === cells.length ? "ids" : "other";
}

/** Given or family names, and not whole names, groups or remarks: short, varied and always there. */
function holdsPartsOfNames(cells: readonly string[], rowCount: number): boolean {
  return (
    cells.length === rowCount &&
    cells.filter(isOneWord).length * 2 >= rowCount &&
    cells.some((cell) => !/^[A-Z][+-]?$/.test(cell)) &&
    new Set(cells).size * 2 > rowCount
  );
}

function isWords(cell: string): boolean {
  return /\p{L}/u.test(cell) && !/[\d@]/.test(cell);
}

function isOneWord(cell: string): boolean {
  return !/\s/.test(cell);
}

/** Unlike a row number, a mark, a date or a class such as 10B. */
function isIdLike(cell: string): boolean {
  return /^(?:0\d+|[\w-]{4,})$/.test(cell) && !/^\d+-\d+-\d+$/.test(cell);
}

function needsHeadings(row: Row): Error {
  return unreadable(
    row.line,
    "has several cells, and it is unclear which hold the name. Put one student on each line, " +
      'under a line of headings such as "Name" or "First name" and "Last name", and "Email" or "ID".',
  );
}
