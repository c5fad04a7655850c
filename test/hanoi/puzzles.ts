import fc from "fast-check";
import { createPuzzle, type Board, type Puzzle, type PuzzleSetup } from "../../src/hanoi/index.ts";

export const seeded = { seed: 1883, numRuns: 300 };

export function puzzle(setup: PuzzleSetup): Puzzle {
  const result = createPuzzle(setup);
  if (!result.ok) throw new Error(result.problem.message);
  return result.value;
}

export function allBoards(n: number): Board[] {
  return Array.from({ length: 3 ** n }, (_, index) => index.toString(3).padStart(n, "0") as Board);
}

export function anyBoard(n: number) {
  const unit = fc.constantFrom("0", "1", "2");
  return fc.string({ unit, minLength: n, maxLength: n }).map((digits) => digits as Board);
}

export function anyTwoBoards(min: number, max: number) {
  return fc.integer({ min, max }).chain((n) => fc.tuple(anyBoard(n), anyBoard(n)));
}
