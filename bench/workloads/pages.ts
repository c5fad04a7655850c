import assert from "node:assert/strict";
import { randomInt } from "node:crypto";
import type { Call } from "../harness/client.ts";
import type { Load } from "../harness/wrk.ts";
import { moveAt, movesAfter, narrate } from "./oracle.ts";

const DISKS = 64;
export const TOTAL_MOVES = 2n ** BigInt(DISKS) - 1n;

interface Page {
  solution: { pageInfo: { endCursor: string } };
}

/** Among 2^64 depths, none comes twice. */
function* randomDepths(): Generator<bigint> {
  for (;;) yield (BigInt(randomInt(2 ** 32 - 1)) << 32n) + BigInt(randomInt(2 ** 32));
}

/** Pages of `size` moves after each of `depths`. `expected` gives the values of `fields`. */
function pageLoad(
  fields: string,
  size: number,
  depths: Iterable<bigint>,
  expected: (depth: bigint) => object,
): Load {
  const asked = new Set<bigint>();
  function* calls(): Generator<Call> {
    for (const depth of depths) {
      asked.add(depth);
      yield { variables: { after: String(depth) } };
    }
  }
  function check(data: unknown): void {
    const { solution } = data as Page;
    const end = BigInt(solution.pageInfo.endCursor);
    const depth = end - BigInt(size);
    assert(asked.has(depth), `Nobody asked for the page after move ${String(depth)}.`);
    const pageInfo = { hasNextPage: end < TOTAL_MOVES, endCursor: String(end) };
    assert.deepEqual(solution, { totalCount: String(TOTAL_MOVES), pageInfo, ...expected(depth) });
  }
  const query = `query ($after: String) {
    solution(n: ${DISKS}, first: ${size}, after: $after) {
      totalCount ${fields} pageInfo { hasNextPage endCursor }
    }
  }`;
  return { query, calls: calls(), check };
}

export function edgesLoad(size: number, depths: Iterable<bigint> = randomDepths()): Load {
  return pageLoad("edges { cursor node { number disk from to } }", size, depths, (depth) => ({
    edges: Array.from({ length: size }, (_, index) => {
      const k = depth + BigInt(index + 1);
      return { cursor: String(k), node: { number: String(k), ...moveAt(DISKS, k) } };
    }),
  }));
}

export function textLoad(size: number): Load {
  return pageLoad("text", size, randomDepths(), (depth) => ({
    text: narrate(movesAfter(DISKS, depth, size)),
  }));
}
