import { embeddedDatabase, postgresDatabase } from "../harness/databases.ts";
import { mapValues } from "../harness/records.ts";
import { atMost, printTable, type Target } from "../harness/report.ts";
import type { Options } from "../harness/rounds.ts";
import { serve, startProduct } from "../harness/servers.ts";
import { latencies } from "../harness/statistics.ts";
import { type Lesson, runLesson } from "../workloads/lesson.ts";

/** Runs one lesson for the warm-up and all the rounds. Returns the 99th percentiles. */
async function measure(
  title: string,
  setting: Omit<Lesson, "seconds">,
  { seconds, rounds }: Options,
): Promise<Record<"reply" | "dashboard", number>> {
  const delays = await runLesson({ ...setting, seconds: seconds * (rounds + 1) });
  const rows = mapValues(delays, (all) =>
    latencies(all.filter(({ second }) => second >= seconds).map(({ ms }) => ms)),
  );
  printTable(`${title}, each moving once a second`, rows);
  return mapValues(rows, (row) => row["p99 ms"]);
}

export async function dashboard(options: Options): Promise<Target[]> {
  await using database = await postgresDatabase();
  await using server = await serve(database);
  await using dashboardServer = await serve(database);
  const work = "500 students, with the dashboard on another process";
  const p99 = await measure(work, { server, dashboardServer, students: 500 }, options);
  return [atMost(`${work}: p99 until a move shows`, p99.dashboard, 500, " ms")];
}

export async function lesson(options: Options): Promise<Target[]> {
  await using server = await startProduct(embeddedDatabase);
  const work = "200 students and a dashboard on the embedded database";
  const p99 = await measure(work, { server, dashboardServer: server, students: 200 }, options);
  return [atMost(`${work}: p99 of a move`, p99.reply, 250, " ms")];
}
