import { setTimeout as sleep } from "node:timers/promises";
import { send } from "../harness/client.ts";
import { embeddedDatabase } from "../harness/databases.ts";
import { atMost, printTable, type Target } from "../harness/report.ts";
import type { Options } from "../harness/rounds.ts";
import { startProduct } from "../harness/servers.ts";
import { median } from "../harness/statistics.ts";
import { runWrk } from "../harness/wrk.ts";
import { runLesson } from "../workloads/lesson.ts";
import { newQuery } from "../workloads/new-query.ts";
import { edgesLoad } from "../workloads/pages.ts";
import { manyPlayers, startSession } from "../workloads/play.ts";

export async function idle({ seconds, rounds }: Options): Promise<Target[]> {
  await using postgres = await startProduct();
  await using embedded = await startProduct(embeddedDatabase);
  // Prisma loads its query compiler on first use.
  await startSession(postgres, 3);
  await startSession(embedded, 3);
  await sleep(seconds * rounds * 1_000);
  printTable("An idle server", {
    Postgres: { MB: postgres.memoryMb() },
    embedded: { MB: embedded.memoryMb() },
  });
  return [atMost("An idle server on Postgres, memory", postgres.memoryMb(), 200, " MB")];
}

export async function soak({ seconds, minutes }: Options): Promise<Target[]> {
  await using server = await startProduct();
  const players = manyPlayers(server);
  const pace = { connections: 64, seconds };
  const loads = [
    async () => runWrk(server, await players.prepare(), pace),
    () => runWrk(server, edgesLoad(100), pace),
    () => runLesson({ server, dashboardServer: server, students: 500, seconds }),
    async () => {
      for (let sent = 0; sent < 200 * seconds; sent++) await send(server, newQuery(1));
    },
  ];

  const start = performance.now();
  const byMinute: Record<string, { MB: number }> = {};
  const all: number[] = [];
  for (let minute = 1; minute <= minutes; minute++) {
    const samples = [];
    do {
      for (const load of loads) {
        await load();
        samples.push(server.memoryMb());
      }
    } while (performance.now() - start < minute * 60_000);
    byMinute[`minute ${minute}`] = { MB: median(samples) };
    all.push(...samples);
  }
  printTable("Memory under moves, pages, lessons and new queries", byMinute);
  const half = all.length / 2;
  const growth = median(all.slice(half)) / median(all.slice(0, half));
  return [atMost(`Memory over ${minutes} min of load, second half against first`, growth, 1.1)];
}
