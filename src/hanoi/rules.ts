import { topDisk, type Board } from "./board.ts";
import { DIRECTIONS, type Move, type NamedMove } from "./move.ts";
import { describeUnknownPeg, findPeg, type Peg, type PegNames } from "./peg.ts";

/** The ways to break the rules, in the order in which they are checked. */
export type Violation = "SAME_PEG" | "EMPTY_PEG" | "NOT_TOP_DISK" | "LARGER_ON_SMALLER";

export type Ruling =
  | { kind: "legal"; move: Move }
  | {
      kind: "violation";
      code: Violation;
      message: string;
      /** The disk that the player named, or else the top one; null from an empty peg. */
      disk: number | null;
      from: Peg;
      to: Peg;
    }
  | { kind: "unknown-peg"; code: "UNKNOWN_PEG"; message: string };

/** Only the top disk of a peg moves, to another peg, and never onto a smaller disk. */
export function judgeMove(board: Board, pegs: PegNames, move: NamedMove): Ruling {
  return judgeByTops((peg) => topDisk(board, peg), pegs, move);
}

/** The rules need to know of a position only each peg's top disk. */
export function judgeByTops(
  topOf: (peg: Peg) => number | undefined,
  pegs: PegNames,
  move: NamedMove,
): Ruling {
  const from = findPeg(pegs, move.from);
  const to = findPeg(pegs, move.to);
  if (from === undefined || to === undefined) {
    const message = describeUnknownPeg(pegs, from === undefined ? move.from : move.to);
    return { kind: "unknown-peg", code: "UNKNOWN_PEG", message };
  }

  const top = topOf(from);
  const disk = top === undefined ? null : (move.disk ?? top);
  const violation = (code: Violation, message: string): Ruling => {
    return { kind: "violation", code, message, disk, from, to };
  };
  if (from === to) {
    return violation("SAME_PEG", `A disk from ${pegs[from]} must go to a different peg.`);
  }
  if (top === undefined || disk === null) {
    return violation("EMPTY_PEG", `There is no disk on ${pegs[from]} to move.`);
  }
  if (disk !== top) {
    return violation(
      "NOT_TOP_DISK",
      `Disk ${disk} is not on top of ${pegs[from]}; disk ${top} is.`,
    );
  }
  const below = topOf(to) ?? Infinity;
  if (below < disk) {
    const message = `Disk ${disk} cannot go on top of the smaller disk ${below} on ${pegs[to]}.`;
    return violation("LARGER_ON_SMALLER", message);
  }
  return { kind: "legal", move: { disk, from, to } };
}

export function legalMoves(board: Board): Move[] {
  const moves: Move[] = [];
  for (const { from, to } of DIRECTIONS) {
    const disk = topDisk(board, from);
    if (disk !== undefined && disk < (topDisk(board, to) ?? Infinity)) {
      moves.push({ disk, from, to });
    }
  }
  return moves;
}
