// What replies are checked against. It shares no code with the product or the peers.

export interface Move {
  disk: number;
  from: string;
  to: string;
}

/** Move k, counted from 1, of the shortest way to take n disks from A to C. */
export function moveAt(n: number, k: bigint, from = "A", to = "C", via = "B"): Move {
  const middle = 1n << BigInt(n - 1);
  if (k === middle) return { disk: n, from, to };
  return k < middle ? moveAt(n - 1, k, from, via, to) : moveAt(n - 1, k - middle, via, to, from);
}

/** `count` moves after the first `skip`. */
export function movesAfter(n: number, skip: bigint | number, count: number): Move[] {
  return Array.from({ length: count }, (_, index) => moveAt(n, BigInt(skip) + BigInt(index + 1)));
}

export function narrate(moves: Move[]): string {
  return moves.map(({ disk, from, to }) => `Disk ${disk} moved from ${from} to ${to}\n`).join("");
}

export function towersAfter(n: number, count: number): { peg: string; disks: number[] }[] {
  const disks = Array.from({ length: n }, (_, index) => n - index);
  // Disk d makes the moves whose numbers are odd multiples of 2^(d-1).
  const pegOf = (disk: number): string => {
    const first = 2 ** (disk - 1);
    return count < first ? "A" : moveAt(n, BigInt(count - ((count - first) % (2 * first)))).to;
  };
  return ["A", "B", "C"].map((peg) => ({ peg, disks: disks.filter((d) => pegOf(d) === peg) }));
}
