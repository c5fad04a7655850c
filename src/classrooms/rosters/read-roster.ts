import { ApiError } from "../../graphql/errors.ts";
import { acceptedName } from "../../graphql/input.ts";
import { enforceClassSize } from "../students/class-size.ts";
import { EMAIL } from "./guess-columns.ts";
import { isNameHeading, label } from "./headings.ts";
import { findLayout, type Layout } from "./layout.ts";
import { cleanText, type Row, unreadable } from "./table.ts";

/** A row read as a student. */
export interface RosterEntry {
  readonly line: number;
  readonly name: string;
  readonly externalId: string | null;
}

/** The first cells of rows that gradebooks add above or below their students. */
const SUMMARY = /^(?:pointspossible|maxpoints|(?:class|overall|group)?average|(?:grand)?total)\d*$/;
/** The same, but also family names, so they count only in a row with no other name and no id. */
const BARE_SUMMARY = /^(?:date|duedate|points|mean|median|sum|count)$/;
/** The account behind Canvas's student view. */
const TEST_STUDENT = /^(?:studenttest|teststudent)$/;
const STAFF = /teacher|instructor|observer|designer|manager|^ta$/;
const NO_VALUE = /^(?:[-–—?]+|#?n\/a|na|nan|null|none|)$/i;

/** The students in a pasted list or an exported table. Throws if a line is unclear. */
export async function readRoster(text: string): Promise<RosterEntry[]> {
  const layout = await findLayout(cleanText(text));
  const rows = layout.body.filter((row) => isStudent(row, layout));
  enforceClassSize(rows.length);
  if (rows.length === 0) {
    throw layout.header
      ? unreadable(layout.header.line, "has headings, but no student stands below them.")
      : new ApiError("BAD_USER_INPUT", "The roster is empty. Put one student on each line.");
  }
  return rows.map((row) => ({
    line: row.line,
    name: readStudentName(row, layout),
    externalId: readExternalId(row, layout),
  }));
}

function isStudent(row: Row, layout: Layout): boolean {
  const { header, columns } = layout;
  const parts = cellsIn(row, columns.name);
  const name = label(parts.join(""));
  const hasId = idCell(row, layout) !== undefined;
  const role = label(row.cells[columns.role ?? -1] ?? "");

  if (parts.length === 0 && !hasId) return false;
  if (SUMMARY.test(label(row.cells.find(Boolean) ?? "")) || SUMMARY.test(name)) return false;
  if (BARE_SUMMARY.test(name) && !hasId) return false;
  if (STAFF.test(role) && !role.includes("student")) return false;
  if (!header) return true;
  if (TEST_STUDENT.test(name) && header.cells.map(label).includes("section")) return false;
  // Headings come again where two classes were pasted together.
  if (parts.length === 0 || !parts.every(isNameHeading)) return true;
  const changed = (column: number): boolean =>
    label(row.cells[column] ?? "") !== label(header.cells[column] ?? "");
  if (row.cells.length > 1 && [...columns.name, ...columns.id].some(changed)) {
    throw unreadable(row.line, "starts a table with other headings. Import it on its own.");
  }
  return false;
}

function readStudentName(row: Row, { columns }: Layout): string {
  const parts = cellsIn(row, columns.name).map(unescapeFormula);
  const [first = "", second = ""] = parts;
  // A column of whole names can stand beside one of given or family names.
  const whole = second.startsWith(`${first} `) || second.endsWith(`, ${first}`) ? second : null;
  const repeated = first.endsWith(` ${second}`) || first.startsWith(`${second}, `) ? first : null;
  const name = (whole ?? repeated ?? parts.join(" ")).replace(/[\p{Zs}\t]+/gu, " ");

  if (name === "") throw unreadable(row.line, "has an id but no name.");
  if (name.split(/[\s,;]/, 20).some((word) => EMAIL.test(word))) {
    throw unreadable(
      row.line,
      "has an e-mail address where the name should be. Give names a column of their own.",
    );
  }
  return acceptedName(name, `The name on line ${row.line}`);
}

function readExternalId(row: Row, layout: Layout): string | null {
  const cell = idCell(row, layout);
  if (cell === undefined) return null;
  if (/^\d(?:[.,]\d{1,20})?e\+\d{1,3}$/i.test(cell)) {
    throw unreadable(
      row.line,
      `has the id ${cell}, which a spreadsheet has rounded. Export that column as text.`,
    );
  }
  // Spreadsheets protect leading zeros as ="007" or '007, and may write 7 as 7.0.
  const id = cell.replace(/^="(.+)"$|^'(.+)$|^(\d+)\.0+$/, "$1$2$3");
  return acceptedName(id, `The id on line ${row.line}`);
}

function idCell(row: Row, { columns }: Layout): string | undefined {
  return cellsIn(row, columns.id).find((cell) => !NO_VALUE.test(cell));
}

function cellsIn(row: Row, columns: readonly number[]): string[] {
  return columns.map((column) => row.cells[column] ?? "").filter(Boolean);
}

/** Undoes the escape in exported files, so that they can be imported again. */
function unescapeFormula(cell: string): string {
  return cell.replace(/^'(?=[-+=@－＋＝＠])/, "");
}
