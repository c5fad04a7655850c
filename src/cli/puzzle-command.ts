import { Command, InvalidArgumentError } from "commander";
import { createPuzzle, MAX_DISKS, type Puzzle } from "../hanoi/index.ts";
import { BAD_USE, CommandFailure } from "./failure.ts";

export interface PegOptions {
  from?: string;
  to?: string;
  via?: string;
}

/** A command whose first argument and peg options describe a puzzle. */
export function puzzleCommand(name: string): Command {
  return new Command(name)
    .argument("<n>", `the number of disks, up to ${MAX_DISKS}`, parseDiskCount)
    .option("--from <peg>", "the peg that the disks start on (default: A)")
    .option("--to <peg>", "the peg that they must end on (default: C)")
    .option("--via <peg>", "the spare peg (default: B)");
}

export function puzzleOf(n: number, { from, to, via }: PegOptions): Puzzle {
  const puzzle = createPuzzle({ n, from, to, via });
  if (!puzzle.ok) throw new CommandFailure(puzzle.problem.message, BAD_USE);
  return puzzle.value;
}

function parseDiskCount(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError("Give a whole number, 0 or more.");
  return Number(text);
}
