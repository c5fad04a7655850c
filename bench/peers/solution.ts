export interface Edge {
  cursor: string;
  node: { number: string; disk: number; from: string; to: string };
}

export interface Page {
  totalCount: string;
  edges: Edge[];
  pageInfo: { hasNextPage: boolean; endCursor: string | null };
}

function trailingZeros(k: bigint): number {
  const low = Number(BigInt.asUintN(32, k));
  return low === 0 ? 32 + trailingZeros(k >> 32n) : 31 - Math.clz32(low & -low);
}

/** Move k by the binary formula, which ends on the last of `pegs` for odd n, else on the second. */
function edgeAt(k: bigint, pegs: string): Edge {
  const number = k.toString();
  const previous = k - 1n;
  const from = pegs.charAt(Number((k & previous) % 3n));
  const to = pegs.charAt(Number(((k | previous) + 1n) % 3n));
  return { cursor: number, node: { number, disk: trailingZeros(k) + 1, from, to } };
}

export function solutionPage(n: number, first = 100, after = "0"): Page {
  if (n < 0 || n > 256 || first < 0 || first > 10_000 || !/^\d+$/.test(after)) {
    throw new Error("An argument is out of range.");
  }
  const total = (1n << BigInt(n)) - 1n;
  const pegs = n % 2 === 1 ? "ABC" : "ACB";
  const edges: Edge[] = [];
  let k = BigInt(after);
  while (edges.length < first && k < total) edges.push(edgeAt(++k, pegs));
  const pageInfo = { hasNextPage: k < total, endCursor: edges.at(-1)?.cursor ?? null };
  return { totalCount: total.toString(), edges, pageInfo };
}
