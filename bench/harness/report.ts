export interface Target {
  work: string;
  measured: string;
  target: string;
  met: boolean;
}

type Cell = string | number;

const threeDigits = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });

export function format(cell: Cell): string {
  return typeof cell === "number" ? threeDigits.format(cell) : cell;
}

/** Prints a Markdown section. The first row's keys head the table. */
export function printTable(title: string, rows: Record<string, Cell>[]): void {
  const columns = Object.entries(rows[0] ?? {}).map(([head, first]) => {
    const cells = [head, ...rows.map((row) => format(row[head] ?? ""))];
    const width = Math.max(3, ...cells.map((cell) => cell.length));
    const isNumeric = typeof first === "number";
    return cells
      .map((cell) => (isNumeric ? cell.padStart(width) : cell.padEnd(width)))
      .toSpliced(1, 0, (isNumeric ? ":" : "").padStart(width, "-"));
  });
  const line = (row: number): string => `| ${columns.map((cells) => cells[row]).join(" | ")} |`;
  const lines = Array.from({ length: rows.length + 2 }, (_, row) => line(row));
  console.log(`\n## ${title}\n\n${lines.join("\n")}`);
}

export function atLeast(work: string, value: number, bound: number, unit = "×"): Target {
  const target = `at least ${bound}${unit}`;
  return { work, measured: format(value) + unit, target, met: value >= bound };
}

export function atMost(work: string, value: number, bound: number, unit = "×"): Target {
  const target = `at most ${bound}${unit}`;
  return { work, measured: format(value) + unit, target, met: value <= bound };
}
