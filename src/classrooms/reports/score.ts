/** 100 × optimal moves ÷ the moves of a solved attempt, to two decimals. */
export function score(optimalMoveCount: bigint, moveCount: number): number {
  return Math.round((10_000 * Number(optimalMoveCount)) / moveCount) / 100;
}
