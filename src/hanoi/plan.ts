import { largestDifference, pegOf, type Board } from "./board.ts";
import { distance } from "./distance.ts";
import type { Move } from "./move.ts";
import { thirdPeg, type Peg } from "./peg.ts";

/** One call of the recursion: move the n smallest disks. */
export interface Call {
  readonly n: number;
  readonly from: Peg;
  readonly to: Peg;
  readonly via: Peg;
}

/**
 * A run of moves as a tree: those before, one move, and those after. Equal subtrees are the same
 * object, so the 2^256 − 1 moves of the largest puzzle take fewer than 800 nodes.
 */
export interface Plan {
  readonly before: Plan | undefined;
  readonly move: Move;
  readonly after: Plan | undefined;
  /** Set if the run transfers a whole tower. */
  readonly call: Call | undefined;
  readonly length: bigint;
  /** The length as a double, which is exact for any run short enough to list. */
  readonly size: number;
}

function join(before: Plan | undefined, move: Move, after: Plan | undefined, call?: Call): Plan {
  const length = (before?.length ?? 0n) + 1n + (after?.length ?? 0n);
  const size = (before?.size ?? 0) + 1 + (after?.size ?? 0);
  return { before, move, after, call, length, size };
}

const transfers: (Plan | undefined)[] = [];

/** The classic recursion: move n − 1 disks aside, move disk n, and move them back on top of it. */
function transfer(n: number, from: Peg, to: Peg): Plan | undefined {
  if (n === 0) return undefined;
  const via = thirdPeg(from, to);
  return (transfers[9 * n + 3 * from + to] ??= join(
    transfer(n - 1, from, via),
    Object.freeze({ disk: n, from, to }),
    transfer(n - 1, via, to),
    Object.freeze({ n, from, to, via }),
  ));
}

/** Moves a disk between two runs, and recognises a whole tower's transfer in the result. */
function around(before: Plan | undefined, move: Move, after: Plan | undefined): Plan {
  const whole = transfer(move.disk, move.from, move.to) as Plan;
  return whole.before === before && whole.after === after ? whole : join(before, whole.move, after);
}

/** Brings the n smallest disks from their places on a board to one peg. */
function gather(board: Board, n: number, to: Peg): Plan | undefined {
  if (n === 0) return undefined;
  const from = pegOf(board, n);
  if (from === to) return gather(board, n - 1, to);
  const via = thirdPeg(from, to);
  return around(gather(board, n - 1, via), { disk: n, from, to }, transfer(n - 1, via, to));
}

/** Sends the n smallest disks from one peg to their places on a board. */
function scatter(board: Board, n: number, from: Peg): Plan | undefined {
  if (n === 0) return undefined;
  const to = pegOf(board, n);
  if (from === to) return scatter(board, n - 1, from);
  const via = thirdPeg(from, to);
  return around(transfer(n - 1, from, via), { disk: n, from, to }, scatter(board, n - 1, via));
}

function isOneTower(board: Board): boolean {
  return /^(?:0*|1*|2*)$/.test(board);
}

/** A shortest way between two boards of the same size, or undefined if they are equal. */
export function shortestPlan(start: Board, goal: Board): Plan | undefined {
  const disk = largestDifference(start, goal);
  if (disk === 0) return undefined;
  const from = pegOf(start, disk);
  const to = pegOf(goal, disk);
  if (isOneTower(start) && isOneTower(goal)) return transfer(disk, from, to);

  const via = thirdPeg(from, to);
  const rest = disk - 1;
  const direct = around(gather(start, rest, via), { disk, from, to }, scatter(goal, rest, via));
  if (direct.length === distance(start, goal)) return direct;

  // The largest misplaced disk does better to move twice.
  return around(
    gather(start, rest, to),
    { disk, from, to: via },
    around(transfer(rest, to, from), { disk, from: via, to }, scatter(goal, rest, from)),
  );
}

/** The first move of a shortest way, or undefined if the boards are equal. */
export function nextMove(from: Board, to: Board): Move | undefined {
  let plan = shortestPlan(from, to);
  while (plan?.before) plan = plan.before;
  return plan?.move;
}
