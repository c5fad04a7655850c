import { stackedOn, type Board } from "./board.ts";
import type { Move } from "./move.ts";
import { thirdPeg } from "./peg.ts";
import { shortestPlan, type Call, type Plan } from "./plan.ts";

/** Receives a page in order, as whole subtrees and the single moves between them. */
export interface PageVisitor {
  whole(plan: Plan): void;
  single(move: Move): void;
}

/**
 * A shortest way between two boards. No move is listed until it is asked for, and reaching one
 * costs O(n) wherever it lies. Moves are numbered from 1.
 */
export class Solution {
  readonly length: bigint;
  readonly plan: Plan | undefined;
  readonly #start: Board;

  constructor(start: Board, goal: Board) {
    if (start.length !== goal.length) throw new RangeError("The boards differ in size.");
    this.#start = start;
    this.plan = shortestPlan(start, goal);
    this.length = this.plan?.length ?? 0n;
  }

  /** Up to `count` moves after the first `skip`. The objects are shared and frozen. */
  moves(skip: bigint, count: number): Move[] {
    const moves: Move[] = [];
    this.visitPage(skip, count, {
      whole: (plan) => listMoves(plan, moves),
      single: (move) => moves.push(move),
    });
    return moves;
  }

  /** Hands over the same moves as `moves`, in as few pieces as the tree allows. */
  visitPage(skip: bigint, count: number, visitor: PageVisitor): void {
    const path = this.#pathTo(skip + 1n);
    let room = count;
    for (let depth = path.length - 1; depth >= 0 && room > 0; depth--) {
      const plan = path[depth] as Plan;
      const next = path[depth + 1];
      if (next !== undefined && next === plan.after) continue;
      visitor.single(plan.move);
      room = visitStart(plan.after, room - 1, visitor);
    }
  }

  /** The board after so many moves; the goal from the last move on. */
  boardAfter(moveCount: bigint): Board {
    const path = this.#pathTo(moveCount < this.length ? moveCount : this.length);
    // While a disk moves, all smaller ones are on the third peg. So each move made on the path
    // places the disks up to its own that no later one has placed.
    let placed = "";
    for (let depth = path.length - 1; depth >= 0; depth--) {
      const { before, move } = path[depth] as Plan;
      const isAhead = before !== undefined && before === path[depth + 1];
      if (isAhead || move.disk <= placed.length) continue;
      placed += stackedOn(thirdPeg(move.from, move.to), move.disk - 1 - placed.length);
      placed += stackedOn(move.to, 1);
    }
    return (placed + this.#start.slice(placed.length)) as Board;
  }

  /** The calls open when a move is made, outermost first; none outside a tower's transfer. */
  callStack(moveNumber: bigint): Call[] {
    return this.#pathTo(moveNumber)
      .map((plan) => plan.call)
      .filter((call) => call !== undefined);
  }

  /** The subtrees that hold a move, from the root to the one whose own move it is. */
  #pathTo(moveNumber: bigint): Plan[] {
    const path: Plan[] = [];
    if (moveNumber < 1n || moveNumber > this.length) return path;

    let plan = this.plan as Plan;
    let number = moveNumber;
    while (plan.call === undefined) {
      path.push(plan);
      const past = number - (plan.before?.length ?? 0n) - 1n;
      if (past === 0n) return path;
      if (past > 0n) number = past;
      plan = (past > 0n ? plan.after : plan.before) as Plan;
    }

    // Within a transfer the number's bits spell the turns, and its last 1 is the move itself.
    const bits = number.toString(2);
    const last = bits.lastIndexOf("1");
    for (let bit = bits.length - plan.call.n; bit < last; bit++) {
      path.push(plan);
      plan = (bit >= 0 && bits[bit] === "1" ? plan.after : plan.before) as Plan;
    }
    path.push(plan);
    return path;
  }
}

/** Visits as many of a plan's first moves as there is room for, and returns the room left. */
function visitStart(plan: Plan | undefined, room: number, visitor: PageVisitor): number {
  if (plan === undefined || room <= 0) return room;
  if (plan.size <= room) {
    visitor.whole(plan);
    return room - plan.size;
  }
  const left = visitStart(plan.before, room, visitor);
  if (left <= 0) return 0;
  visitor.single(plan.move);
  return visitStart(plan.after, left - 1, visitor);
}

function listMoves({ before, move, after }: Plan, moves: Move[]): void {
  if (before) listMoves(before, moves);
  moves.push(move);
  if (after) listMoves(after, moves);
}
