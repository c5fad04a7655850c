import { largestDifference, pegOf, stackedOn, type Board } from "./board.ts";
import { distance } from "./distance.ts";
import { PEGS, type Peg } from "./peg.ts";
import type { Puzzle } from "./puzzle.ts";
import type { Violation } from "./rules.ts";

/** What replaying a list of moves showed. Lines are counted from 1. */
export interface Replay {
  /** Legal moves before the end or the refusal. */
  moveCount: number;
  refusal: { code: Violation | "UNKNOWN_PEG"; message: string } | null;
  refusedLine: number | null;
  /** The line of the first move that did not bring the goal closer. */
  firstDetourLine: number | null;
  /** The first 1,000 lines that hold words but no move. */
  ignoredLines: number[];
  board: Board;
}

export interface Verdict extends Replay {
  /** Every move was legal, and the last one left the board at the goal. */
  solved: boolean;
  optimal: boolean;
  /** The verdict in a sentence. */
  message: string;
  optimalMoveCount: bigint;
}

export function verdictOn(puzzle: Puzzle, replay: Replay): Verdict {
  const optimalMoveCount = distance(puzzle.start, puzzle.goal);
  const solved = replay.refusal === null && replay.board === puzzle.goal;
  const optimal = solved && BigInt(replay.moveCount) === optimalMoveCount;
  const message = solved
    ? `Solved in ${counted(replay.moveCount, "move")}` +
      (optimal ? ", the fewest possible." : `; the shortest way takes ${optimalMoveCount}.`)
    : describeFailure(puzzle, replay);
  return { solved, optimal, message, optimalMoveCount, ...replay };
}

function describeFailure({ n, pegs, goal }: Puzzle, replay: Replay): string {
  const { board, moveCount, refusal, refusedLine } = replay;
  if (refusal !== null) return `Line ${String(refusedLine)}: ${refusal.message}`;
  if (moveCount === 0) {
    const example = `Disk 1 moved from ${pegs[0]} to ${pegs[2]}`;
    return `No moves were found. Write one on each line, such as "${example}".`;
  }

  const reached = pegWithEveryDisk(board);
  const wanted = pegWithEveryDisk(goal);
  if (reached !== undefined && wanted !== undefined) {
    const disks = n === 1 ? "The disk" : `All ${n} disks`;
    return `${disks} ended on ${pegs[reached]}, but the goal is ${pegs[wanted]}.`;
  }
  const disk = largestDifference(board, goal);
  return (
    `After ${counted(moveCount, "move")}, disk ${disk} is on ${pegs[pegOf(board, disk)]}, ` +
    `not ${pegs[pegOf(goal, disk)]}; the goal is ${counted(distance(board, goal), "move")} away.`
  );
}

function pegWithEveryDisk(board: Board): Peg | undefined {
  return PEGS.find((peg) => board === stackedOn(peg, board.length));
}

function counted(count: number | bigint, noun: string): string {
  return `${count} ${noun}${Number(count) === 1 ? "" : "s"}`;
}
