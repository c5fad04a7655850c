import { racePeers } from "../harness/peer-race.ts";
import { atLeast, type Target } from "../harness/report.ts";
import type { Options } from "../harness/rounds.ts";
import { manyPlayers } from "../workloads/play.ts";

export async function moves(options: Options): Promise<Target[]> {
  const work = "`makeMove` over many sessions";
  const { overFast, overStock } = await racePeers(work, manyPlayers, options);
  return [
    atLeast(`${work}, against fast`, overFast, 2),
    atLeast(`${work}, against stock`, overStock, 10),
  ];
}

export async function oneConnection(options: Options): Promise<Target[]> {
  const { overFast } = await racePeers("`makeMove`", manyPlayers, { ...options, connections: 1 });
  return [atLeast("`makeMove` on one connection, against fast", overFast, 1)];
}
