import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { writeFile } from "node:fs/promises";
import { promisify } from "node:util";
import { type Call, dataOf, send } from "./client.ts";
import { inCheckout, temporaryFolder } from "./paths.ts";
import type { Server } from "./process.ts";

/** Calls are written out before the clock starts, enough for this rate. */
const MOST_PER_SECOND = 50_000;

export interface Load {
  query: string;
  /** Sent in order. A list that ends starts over. */
  calls: Iterable<Call>;
  /** Throws if the data of a sampled reply is wrong. */
  check(data: unknown): void;
}

export interface Round {
  perSecond: number;
  medianMs: number;
  p99Ms: number;
  /** The server process's own CPU time for each request. */
  cpuMs: number;
}

interface Totals {
  requests: number;
  seconds: number;
  medianMs: number;
  p99Ms: number;
  failures: number;
}

function linesOf(calls: Iterable<Call>, limit: number): string[] {
  const lines: string[] = [];
  for (const { token = "", variables = {} } of calls) {
    if (lines.push(`${token}\t${JSON.stringify(variables)}\n`) === limit) break;
  }
  return lines;
}

function printed(kind: string, output: string): string[] {
  const lines = output.split("\n").filter((line) => line.startsWith(`${kind} `));
  return lines.map((line) => line.slice(kind.length + 1));
}

/** Keeps every connection busy for `seconds`, and checks the replies. */
export async function runWrk(
  server: Server,
  load: Load,
  { connections, seconds }: { connections: number; seconds: number },
): Promise<Round> {
  await using folder = await temporaryFolder();
  const limit = MOST_PER_SECOND * seconds;
  const lines = linesOf(load.calls, limit);
  await writeFile(folder.file("calls"), lines.join(""));

  const cpuBefore = server.cpuMs();
  const { stdout } = await promisify(execFile)(
    "wrk",
    [
      ...["--threads=1", `--connections=${connections}`, `--duration=${seconds}`, "--timeout=30"],
      ...["--script", inCheckout("bench/harness/wrk.lua"), server.url],
      ...["--", JSON.stringify(load.query), folder.file("calls")],
    ],
    { maxBuffer: Infinity },
  );
  const cpuMs = server.cpuMs() - cpuBefore;
  // What the server still has queued must not run into the next round.
  await send(server, "{ __typename }");

  for (const reply of printed("reply", stdout)) load.check(dataOf(reply));
  const totals = JSON.parse(printed("totals", stdout).join()) as Totals;
  const { requests, medianMs, p99Ms } = totals;
  assert.equal(totals.failures, 0, `${totals.failures} requests failed.`);
  assert(lines.length < limit || requests < limit, "Calls were repeated: raise MOST_PER_SECOND.");
  return { perSecond: requests / totals.seconds, medianMs, p99Ms, cpuMs: cpuMs / requests };
}
