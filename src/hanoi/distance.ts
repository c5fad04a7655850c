import { largestDifference, pegOf, type Board } from "./board.ts";
import { thirdPeg, type Peg } from "./peg.ts";

/** Two sums of this many bits still add up exactly in a double. */
const CHUNK_BITS = 50;

/** The length of the shortest way between two boards of the same size. */
export function distance(from: Board, to: Board): bigint {
  const disk = largestDifference(from, to);
  if (disk === 0) return 0n;
  const source = pegOf(from, disk);
  const target = pegOf(to, disk);
  const spare = thirdPeg(source, target);

  // That disk either moves once, while the smaller ones wait on the spare peg, or twice, by way of
  // the spare peg, while they cross from its target to its source.
  const once = gatheringLength(from, spare, to, spare, disk - 1, 0);
  const twice = gatheringLength(from, target, to, source, disk - 1, 1);
  return BigInt(once <= twice ? once : twice) + 1n;
}

/**
 * The moves that gather the n smallest disks of one board on one peg, plus those that gather the
 * other's on the other peg, plus `carry` × 2^n.
 *
 * A disk d that is off its peg costs 2^(d − 1) moves, and sends the smaller ones to the third peg
 * first. The bits are summed in doubles, so a board of usual size needs no BigInt.
 */
function gatheringLength(
  one: Board,
  onePeg: Peg,
  other: Board,
  otherPeg: Peg,
  n: number,
  carry: number,
): number | bigint {
  let high: bigint | undefined;
  let low = carry;
  for (let disk = n; disk > 0; disk--) {
    if (disk % CHUNK_BITS === 0) {
      high = ((high ?? 0n) + BigInt(low)) << BigInt(CHUNK_BITS);
      low = 0;
    }
    low *= 2;
    if (pegOf(one, disk) !== onePeg) {
      low++;
      onePeg = thirdPeg(onePeg, pegOf(one, disk));
    }
    if (pegOf(other, disk) !== otherPeg) {
      low++;
      otherPeg = thirdPeg(otherPeg, pegOf(other, disk));
    }
  }
  return high === undefined ? low : high + BigInt(low);
}
