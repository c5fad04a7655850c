import { areReversedNames, EMAIL, guessColumns } from "./guess-columns.ts";
import { type Columns, columnsUnder, countHeadings, label } from "./headings.ts";
import { firstLines, NO_SEPARATOR, readTable, type Row, SEPARATORS, unreadable } from "./table.ts";

/** A roster's table, understood. */
export interface Layout {
  readonly header?: Row;
  readonly columns: Columns;
  /** The rows below the header. */
  readonly body: readonly Row[];
}

/** How far down the headings may stand, and how far along a line they are looked for. */
const HEAD_LINES = 30;
const HEAD_CELLS = 300;

const BULLET = /^(?:\d{1,4}[.)]|[-*•])\s+/;
const NAME_AND_ADDRESS = /^([^<>]+)<([^\s<>@]+@[^\s<>@]+)>[,;]?$/;

/** Finds the separator, the header and the columns of cleaned text. */
export async function findLayout(text: string): Promise<Layout> {
  const head = firstLines(text, HEAD_LINES);
  const present = SEPARATORS.filter((separator) => head.some((line) => line.includes(separator)));
  const separator = separatorOfHeader(head, present);
  if (separator !== undefined) {
    const rows = await readTable(text, separator);
    const at = findHeader(rows.slice(0, HEAD_LINES).map((row) => row.cells)).at;
    const header = rows[at];
    if (header) return underHeader(rows.slice(0, at), header, rows.slice(at + 1));
  }
  return withoutHeader(text);
}

/** The separator under which some line shows the most headings. */
function separatorOfHeader(head: string[], candidates: string[]): string | undefined {
  let best: { separator?: string; score: number } = { score: 0 };
  for (const separator of [...candidates, NO_SEPARATOR]) {
    const lines = head.map((line) => line.split(separator, HEAD_CELLS));
    const { at, score } = findHeader(lines);
    // A lone heading, as above "Lee, Sam", says that whole lines are names.
    const splits = separator === NO_SEPARATOR || lines[at]?.length !== 1;
    if (splits && score > best.score) best = { separator, score };
  }
  return best.separator;
}

/** The first row with the most headings. */
function findHeader(rows: readonly (readonly string[])[]): { at: number; score: number } {
  const scores = rows.map((cells, at) => {
    // A student's row may hold a heading's word, as in a column of roles that all say "Student".
    if (cells.some((cell) => EMAIL.test(cell))) return 0;
    const isRepeated = (cell: string, column: number): boolean =>
      [rows[at - 1], rows[at + 1]].some((other) => other?.[column] === cell);
    const first = cells.slice(0, HEAD_CELLS);
    const score = countHeadings(first);
    return score > 1 ? score : countHeadings(first.filter((cell, i) => !isRepeated(cell, i)));
  });
  const score = Math.max(0, ...scores);
  return { at: score > 0 ? scores.indexOf(score) : -1, score };
}

function underHeader(above: readonly Row[], header: Row, body: readonly Row[]): Layout {
  const columns = columnsUnder(header);
  // Sorting a sheet can move its headings down among the students, who are then no title.
  const previous = above.at(-1);
  if (previous?.line === header.line - 1 && couldBeStudent(previous, columns)) {
    throw unreadable(
      previous.line,
      `stands above the headings on line ${header.line} but could be a student. ` +
        "Move it below them, or remove it.",
    );
  }
  // An unquoted separator shifts cells. Empty cells added to every row shift nothing.
  const width = Math.max(header.cells.length, Math.min(...body.map((row) => row.cells.length)));
  const shifted = body.find(
    ({ cells }) => cells.length > width || cells.slice(header.cells.length).some(Boolean),
  );
  if (shifted) {
    throw unreadable(
      shifted.line,
      `has ${shifted.cells.length} cells, but line ${header.line} has ${header.cells.length} ` +
        "headings. Put quotation marks around a name with a comma, or add the missing heading.",
    );
  }
  return { header, columns, body };
}

function couldBeStudent({ cells }: Row, columns: Columns): boolean {
  const names = columns.name.map((column) => cells[column] ?? "");
  const ids = columns.id.map((column) => cells[column] ?? "");
  return (
    names.every((name) => label(name) !== "" && !/[\d:]/.test(name)) &&
    countHeadings(names) === 0 &&
    (ids.length === 0 || ids.some((id) => /^\S*[\d@]\S*$/.test(id.slice(0, 200))))
  );
}

async function withoutHeader(text: string): Promise<Layout> {
  const separator = SEPARATORS.find((candidate) => text.includes(candidate)) ?? NO_SEPARATOR;
  const rows = await readTable(text, separator);
  const isList = rows.every(({ cells }) => !cells.slice(1).some(Boolean));
  if (isList) return asList(rows);
  if (separator === ",") {
    const lines = await readTable(text, NO_SEPARATOR);
    const list = asList(lines);
    const names = list.body.map(({ line, cells }) => ({ line, cells: cells[0]?.split(",") ?? [] }));
    // People type a space after a comma; spreadsheets do not.
    if (!/,[^\s]/.test(text) && areReversedNames(names)) return list;
  }
  return { columns: guessColumns(rows), body: rows };
}

/** One name to a line, perhaps after a bullet or before an address in angle brackets. */
function asList(rows: readonly Row[]): Layout {
  const body = rows.map(({ line, cells }) => {
    const entry = (cells[0] ?? "").replace(BULLET, "");
    return { line, cells: NAME_AND_ADDRESS.exec(entry)?.slice(1) ?? [entry] };
  });
  return { columns: { name: [0], id: [1] }, body };
}
