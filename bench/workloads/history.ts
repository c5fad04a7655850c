import assert from "node:assert/strict";
import type { Load } from "../harness/wrk.ts";
import { movesAfter } from "./oracle.ts";
import { callOf, type Player } from "./play.ts";

const PAGE = 100;

const HISTORY = `query ($sessionId: ID!, $after: String) {
  session(id: $sessionId) {
    history(first: ${PAGE}, after: $after) { nodes { version kind disk from to } }
  }
}`;

/** The page after `skip` entries, in a session of n disks that follows the shortest solution. */
export function historyLoad(player: Player, n: number, skip: number): Load {
  const nodes = movesAfter(n, skip, PAGE).map((move, index) => {
    return { version: skip + index + 1, kind: "MOVE", ...move };
  });
  return {
    query: HISTORY,
    calls: [callOf(player, { after: String(skip) })],
    check: (data) => assert.deepEqual(data, { session: { history: { nodes } } }),
  };
}
