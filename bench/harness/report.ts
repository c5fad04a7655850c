/** A row of the table that ends a run. */
export type Target = [work: string, { Measured: string; Target: string; Result: string }];

type Cell = string | number;

const threeDigits = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });

export function format(cell: Cell): string {
  return typeof cell === "number" ? threeDigits.format(cell) : cell;
}

/** Prints a Markdown section, with a row for each name. The first row's keys head the table. */
export function printTable(title: string, named: Record<string, Record<string, Cell>>): void {
  const rows = Object.entries(named).map(([name, row]): typeof row => ({ "": name, ...row }));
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

function judged(work: string, measured: string, target: string, met: boolean): Target {
  return [work, { Measured: measured, Target: target, Result: met ? "met" : "**missed**" }];
}

export function atLeast(work: string, value: number, bound: number, unit = "×"): Target {
  return judged(work, format(value) + unit, `at least ${bound}${unit}`, value >= bound);
}

export function atMost(work: string, value: number, bound: number, unit = "×"): Target {
  return judged(work, format(value) + unit, `at most ${bound}${unit}`, value <= bound);
}
