import { InvalidArgumentError, Option } from "commander";
import { formatMove, Notation, NOTATIONS, Solution, solutionBlocks } from "../hanoi/index.ts";
import { print } from "./output.ts";
import { puzzleCommand, puzzleOf, type PegOptions } from "./puzzle-command.ts";

interface SolveOptions extends PegOptions {
  notation: Notation;
}

export const solveCommand = puzzleCommand("solve")
  .description("print every move of the shortest solution")
  .addOption(
    new Option("--notation <name>", "how to write a move")
      .default(Notation.NARRATED, "narrated")
      .argParser(parseNotation),
  )
  .addHelpText("after", `\nNotations:\n${NOTATIONS.map(describeNotation).join("\n")}`)
  .action(async (n: number, options: SolveOptions) => {
    const { start, goal, pegs } = puzzleOf(n, options);
    const solution = new Solution(start, goal);
    await print(solutionBlocks(solution, pegs, options.notation, (text) => Buffer.from(text)));
  });

function parseNotation(name: string): Notation {
  const notation = NOTATIONS.find((candidate) => candidate === name.toUpperCase());
  if (notation !== undefined) return notation;
  throw new InvalidArgumentError(`Choose one of ${NOTATIONS.join(", ").toLowerCase()}.`);
}

function describeNotation(notation: Notation): string {
  const example = formatMove({ disk: 1, from: 0, to: 2 }, ["A", "B", "C"], notation);
  return `  ${notation.toLowerCase().padEnd(13)}${example}`;
}
