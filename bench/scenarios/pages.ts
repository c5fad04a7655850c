import { floorOf, racePeers } from "../harness/peer-race.ts";
import type { Server } from "../harness/process.ts";
import { race, type Runner } from "../harness/race.ts";
import { atLeast, type Target } from "../harness/report.ts";
import type { Options } from "../harness/rounds.ts";
import { startPeer, startProduct } from "../harness/servers.ts";
import { edgesLoad, textLoad } from "../workloads/pages.ts";

function edges(server: Server, size = 100): Runner {
  return { server, prepare: () => edgesLoad(size) };
}

export async function pages(options: Options): Promise<Target[]> {
  const work = "100 edges of 64 disks at random depths";
  const { overFast, overStock } = await racePeers(work, edges, options);
  return [
    atLeast(`${work}, against fast`, overFast, 2),
    atLeast(`${work}, against stock`, overStock, 10),
  ];
}

export async function text(options: Options): Promise<Target[]> {
  await using server = await startProduct();
  await using fast = await startPeer("fast");
  const product = { server, prepare: () => textLoad(10_000) };
  await using floor = await floorOf(product);
  const work = "10,000 moves as `text`";
  const runners = {
    product,
    "fast, 100 edges": edges(fast, 100),
    "fast, 1,000 edges": edges(fast, 1_000),
    floor,
  };
  const rates = await race(work, runners, options);
  // The peer is credited with whichever page size suits it better.
  const peerMoves = Math.max(rates["fast, 100 edges"] * 100, rates["fast, 1,000 edges"] * 1_000);
  const lead = (rates.product * 10_000) / peerMoves;
  return [atLeast(`${work}, against fast's moves a second as edges`, lead, 20)];
}
