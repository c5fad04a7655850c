import type { Move } from "./move.ts";
import { formatMove, type Notation } from "./notation.ts";
import type { PegNames } from "./peg.ts";
import type { Plan } from "./plan.ts";
import type { Solution } from "./solution.ts";

const PIECE_MOVES = 2 ** 6;
const BLOCK_MOVES = 2 ** 14;

type Part = Plan | Move;

/** Writes moves as lines, and each subtree only once however often it recurs. */
function writer(pegs: PegNames, notation: Notation): (part: Part | undefined) => string {
  const texts = new Map<Part, string>();
  return function write(part): string {
    if (part === undefined) return "";
    let text = texts.get(part);
    if (text === undefined) {
      text =
        "size" in part
          ? write(part.before) + write(part.move) + write(part.after)
          : `${formatMove(part, pegs, notation)}\n`;
      texts.set(part, text);
    }
    return text;
  };
}

/** Cuts a plan into subtrees of up to `size` moves, and the single moves between them. */
function* cut(plan: Plan | undefined, size: number): Generator<Part, void> {
  const pending: (Part | undefined)[] = [plan];
  while (pending.length > 0) {
    const part = pending.pop();
    if (part === undefined) continue;
    if ("size" in part && part.size > size) pending.push(part.after, part.move, part.before);
    else yield part;
  }
}

/** The same text as `solutionText`, in short pieces of whole lines, of which few differ. */
export function solutionPieces(
  solution: Solution,
  pegs: PegNames,
  notation: Notation,
  skip: bigint,
  count: number,
): string[] {
  const write = writer(pegs, notation);
  const pieces: string[] = [];
  solution.visitPage(skip, count, {
    whole(plan) {
      for (const part of cut(plan, PIECE_MOVES)) pieces.push(write(part));
    },
    single: (move) => pieces.push(write(move)),
  });
  return pieces;
}

/** Up to `count` moves after the first `skip`, each on a line that ends in a newline. */
export function solutionText(...page: Parameters<typeof solutionPieces>): string {
  return solutionPieces(...page).join("");
}

/**
 * A whole solution's text in blocks, in memory that does not grow with its length. The same few
 * blocks recur throughout, so each is passed to `encode` once and the result is yielded again.
 */
export function* solutionBlocks<Block>(
  solution: Solution,
  pegs: PegNames,
  notation: Notation,
  encode: (text: string) => Block,
): Generator<Block, void> {
  const write = writer(pegs, notation);
  const blocks = new Map<Part, Block>();
  for (const part of cut(solution.plan, BLOCK_MOVES)) {
    const block = blocks.get(part) ?? encode(write(part));
    blocks.set(part, block);
    yield block;
  }
}
