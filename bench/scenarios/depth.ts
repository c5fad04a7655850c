import { race, type Runner } from "../harness/race.ts";
import { mapValues } from "../harness/records.ts";
import { atMost, type Target } from "../harness/report.ts";
import type { Options } from "../harness/rounds.ts";
import { startProduct } from "../harness/servers.ts";
import type { Load } from "../harness/wrk.ts";
import { historyLoad } from "../workloads/history.ts";
import { edgesLoad, TOTAL_MOVES } from "../workloads/pages.ts";
import { makeMoves, playLoad, sessionAfter, startSession } from "../workloads/play.ts";

const DISKS = 24;
const ENTRIES = 1_000_000;

export async function depth({ seconds, rounds, minutes }: Options): Promise<Target[]> {
  // The differences sought are smaller than a machine's drift over a long round.
  const options = { seconds: 1, rounds: seconds * rounds, minutes };
  await using server = await startProduct();
  const long = await sessionAfter(server, DISKS, ENTRIES);

  async function lastAgainstFirst(
    subject: string,
    pageAt: Record<"first" | "last", () => Load>,
  ): Promise<Target> {
    const runners = mapValues(pageAt, (prepare): Runner => ({ server, prepare }));
    const { first, last } = await race(`A page of ${subject}`, runners, options);
    return atMost(`Last page of ${subject}, time against the first`, first / last, 1.5);
  }

  async function longAgainstNew(): Promise<Target> {
    const loads = {
      new: async () => playLoad([await startSession(server, DISKS)], DISKS),
      // An empty batch waits behind the last round's last move, and so reads the final version.
      "1,000,000 entries": async () => playLoad([long], DISKS, await makeMoves(server, long, [])),
    };
    const runners = mapValues(loads, (prepare): Runner => ({ server, prepare }));
    const rates = await race("A move in one session", runners, { ...options, connections: 1 });
    const ratio = rates.new / rates["1,000,000 entries"];
    return atMost("A move after 1,000,000 entries, time against a new session", ratio, 1.2);
  }

  return [
    await lastAgainstFirst("a 64-disk solution", {
      first: () => edgesLoad(100, [0n]),
      last: () => edgesLoad(100, [TOTAL_MOVES - 100n]),
    }),
    await lastAgainstFirst("a 1,000,000-entry history", {
      first: () => historyLoad(long, DISKS, 0),
      last: () => historyLoad(long, DISKS, ENTRIES - 100),
    }),
    await longAgainstNew(),
  ];
}
