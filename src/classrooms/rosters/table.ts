import { pipeline } from "node:stream/promises";
import { setImmediate } from "node:timers/promises";
import { CsvError, parse } from "csv-parse";
import { ApiError, enforceLimit } from "../../graphql/errors.ts";
import { LIMITS } from "../../graphql/limits.ts";

/** A row that holds something. */
export interface Row {
  /** The line on which it starts, counted from 1. */
  readonly line: number;
  readonly cells: readonly string[];
}

/** The separators of cells, least likely to occur inside a cell first. */
export const SEPARATORS = ["\t", ";", "|", ","] as const;

/** Makes each line one cell. `cleanText` refuses text that holds it. */
export const NO_SEPARATOR = "\0";

/** Room for every student, and as much again for titles and cells that span lines. */
const MAX_LINES = 2 * LIMITS.studentsPerClassroom;
/** As many as Excel has columns. */
const MAX_CELLS = 16_384;
const CHUNK_BYTES = 32_768;

/** What is left of bytes decoded as UTF-8 that were not, or decoded as Latin-1 that were UTF-8. */
const GARBLED = /[\0\uFFFD]|[ÂÃ][\u0080-\u00BF]/;
/** Empty cells and ruled lines, code fences, and Excel's note of the separator. */
const DECORATION = /^(?:[ \t,;|:=_\u00A0-]+|```\w*|"?sep=."?)$/gim;

export function unreadable(line: number, cause: string): ApiError {
  return new ApiError("BAD_USER_INPUT", `Line ${line} ${cause}`);
}

/** `text` with plain line ends and with lines of decoration emptied. Line numbers are kept. */
export function cleanText(text: string): string {
  const unified = text.replace(/\r\n?/g, "\n").replace(/[\uFEFF\u200B]/g, "");
  const garbledAt = unified.search(GARBLED);
  if (garbledAt >= 0) {
    throw unreadable(
      countLineEnds(unified.slice(0, garbledAt)) + 1,
      'has characters garbled by a wrong encoding. Save the file as "CSV UTF-8", or paste its cells.',
    );
  }
  const cleaned = unified.replace(DECORATION, "");
  enforceLimit(
    firstLines(cleaned, MAX_LINES + 1).length,
    MAX_LINES,
    "lines of text fit in a roster, and half as many students",
  );
  return cleaned;
}

/** The first `count` lines that are not empty. */
export function firstLines(text: string, count: number): string[] {
  const lines: string[] = [];
  for (const [line] of text.matchAll(/[^\n]+/g)) {
    if (lines.push(line) === count) break;
  }
  return lines;
}

/** Splits cleaned text into trimmed cells, a chunk at a time so that other requests go on. */
export async function readTable(text: string, separator: string): Promise<Row[]> {
  const rows: Row[] = [];
  let linesRead = 0;
  const parser = parse({
    delimiter: separator,
    record_delimiter: "\n",
    relax_column_count: true,
    relax_quotes: true,
    skip_empty_lines: true,
    // Lets a quote open after "a, ". Trimming would swallow tabs, and so empty cells.
    ltrim: separator !== "\t",
    on_record: (cells: string[], { lines }) => {
      enforceLimit(cells.length, MAX_CELLS, `cells fit on line ${lines} of a roster`);
      const line = lines - countLineEnds(cells.join(""));
      linesRead = lines;
      // A stray opening quote has swallowed the rows up to the next quote.
      if (cells.some((cell) => cell.startsWith('"') && cell.includes("\n"))) throw unclosed(line);
      const trimmed = cells.map(cellText);
      if (trimmed.some(Boolean)) rows.push({ line, cells: trimmed });
      return null;
    },
  });
  try {
    await pipeline(chunks(Buffer.from(text)), parser.resume());
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const next = text.split("\n").findIndex((line, at) => at >= linesRead && line.trim() !== "");
    throw unclosed(next + 1);
  }
  return rows;
}

/** A cell without the padding, and the quotes that padding hid from the parser. */
function cellText(cell: string): string {
  return cell.trim().replace(/^"([^"]*)"$/, (_, inside: string) => inside.trim());
}

function unclosed(line: number): ApiError {
  return unreadable(line, 'opens a quotation mark (") that is not closed. Close or remove it.');
}

function countLineEnds(text: string): number {
  return text.length - text.replaceAll("\n", "").length;
}

async function* chunks(bytes: Buffer): AsyncGenerator<Buffer> {
  for (let start = 0; start < bytes.length; start += CHUNK_BYTES) {
    yield bytes.subarray(start, start + CHUNK_BYTES);
    await setImmediate();
  }
}
