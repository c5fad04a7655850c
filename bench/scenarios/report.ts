import { send } from "../harness/client.ts";
import { mapValues } from "../harness/records.ts";
import { atMost, printTable, type Target } from "../harness/report.ts";
import { alternate, type Options } from "../harness/rounds.ts";
import { startProduct } from "../harness/servers.ts";
import { latencies, millisecondsOf } from "../harness/statistics.ts";
import { taughtClassroom } from "../workloads/classroom.ts";
import { readFullReport } from "../workloads/report.ts";

const ATTEMPTS = 10;

export async function report({ seconds, rounds }: Options): Promise<Target[]> {
  await using server = await startProduct();
  const small = await taughtClassroom(server, 500, ATTEMPTS);
  const large = await taughtClassroom(server, 5_000, ATTEMPTS);
  const reads = {
    "`{ viewer { id } }`": () => send(server, "{ viewer { id } }", { token: small.token }),
    "500 students": () => readFullReport(server, small),
    "5,000 students": () => readFullReport(server, large),
  };
  const results = await alternate(reads, rounds, async (read) => {
    const end = performance.now() + seconds * 1_000;
    const times = [];
    while (performance.now() < end) times.push(await millisecondsOf(read));
    return times;
  });
  const rows = mapValues(results, (times) => latencies(times.flat()));
  printTable(`The full report, with ${ATTEMPTS} attempts by each student`, rows);
  const ms = mapValues(rows, (row) => row["Median ms"]);
  return [
    atMost(
      "Report on 500 students, time against `{ viewer { id } }`",
      ms["500 students"] / ms["`{ viewer { id } }`"],
      100,
    ),
    atMost(
      "Report on 5,000 students, time against 500",
      ms["5,000 students"] / ms["500 students"],
      12,
    ),
  ];
}
