import type { Move } from "./move.ts";
import { formatMove, type Notation } from "./notation.ts";
import type { PegNames } from "./peg.ts";
import type { Plan } from "./plan.ts";
import type { Solution } from "./solution.ts";

/** Subtrees of up to this many moves are copied into one flat string; larger ones link to those. */
const FLAT_MOVES = 64;
const BLOCK_MOVES = 2 ** 14;

/** Writes moves as lines, and each subtree only once however often it recurs. */
class Writer {
  readonly #texts = new Map<Plan, string>();

  constructor(
    readonly pegs: PegNames,
    readonly notation: Notation,
  ) {}

  line(move: Move): string {
    return formatMove(move, this.pegs, this.notation) + "\n";
  }

  lines(plan: Plan | undefined): string {
    if (plan === undefined) return "";
    let text = this.#texts.get(plan);
    if (text === undefined) {
      const before = this.lines(plan.before);
      const line = this.line(plan.move);
      const after = this.lines(plan.after);
      text = plan.size <= FLAT_MOVES ? [before, line, after].join("") : before + line + after;
      this.#texts.set(plan, text);
    }
    return text;
  }
}

/** Up to `count` moves after the first `skip`, each on a line that ends in a newline. */
export function solutionText(
  solution: Solution,
  pegs: PegNames,
  notation: Notation,
  skip: bigint,
  count: number,
): string {
  const writer = new Writer(pegs, notation);
  let text = "";
  solution.visitPage(skip, count, {
    whole: (plan) => (text += writer.lines(plan)),
    single: (move) => (text += writer.line(move)),
  });
  return text;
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
  const writer = new Writer(pegs, notation);
  const blocks = new Map<Plan | Move, Block>();
  const pending: (Plan | Move | undefined)[] = [solution.plan];
  while (pending.length > 0) {
    const piece = pending.pop();
    if (piece === undefined) continue;
    if ("size" in piece && piece.size > BLOCK_MOVES) {
      pending.push(piece.after, piece.move, piece.before);
      continue;
    }
    const block =
      blocks.get(piece) ?? encode("size" in piece ? writer.lines(piece) : writer.line(piece));
    blocks.set(piece, block);
    yield block;
  }
}
