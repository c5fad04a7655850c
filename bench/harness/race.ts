import type { Server } from "./process.ts";
import { mapValues } from "./records.ts";
import { format, printTable } from "./report.ts";
import { alternate, type Options } from "./rounds.ts";
import { median } from "./statistics.ts";
import { type Load, runWrk } from "./wrk.ts";

export interface Runner {
  server: Server;
  /** Called before each round, off the clock. */
  prepare(): Load | Promise<Load>;
}

/** Loads each runner in alternating rounds and prints the medians. Returns requests a second. */
export async function race<Name extends string>(
  title: string,
  runners: Record<Name, Runner>,
  { seconds, rounds, connections = 64 }: Options & { connections?: number },
): Promise<Record<Name, number>> {
  const results = await alternate(runners, rounds, async (runner) => {
    return runWrk(runner.server, await runner.prepare(), { connections, seconds });
  });
  const rows = mapValues(results, (measured, name) => {
    const rates = measured.map((round) => round.perSecond);
    return {
      "Requests/s": median(rates),
      Range: `${format(Math.min(...rates))} to ${format(Math.max(...rates))}`,
      "Median ms": median(measured.map((round) => round.medianMs)),
      "p99 ms": median(measured.map((round) => round.p99Ms)),
      "CPU ms/request": median(measured.map((round) => round.cpuMs)),
      "Peak MB": runners[name].server.peakMemoryMb(),
    };
  });
  printTable(`${title}, ${connections} connection${connections === 1 ? "" : "s"}`, rows);
  return mapValues(rows, (row) => row["Requests/s"]);
}
