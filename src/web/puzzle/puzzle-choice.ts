import { graphql } from "../api/graphql.ts";

export type PuzzleInput = ReturnType<typeof graphql.scalar<"PuzzleInput">>;

export const MOST_DISKS = 256;

/** Deals the disks at random, largest first. The largest stays off C, so there is work to do. */
export function scatter(n: number): PuzzleInput["start"] {
  const start = ["A", "B", "C"].map((peg) => ({ peg, disks: [] as number[] }));
  for (let disk = n; disk >= 1; disk--) {
    start[Math.floor(Math.random() * (disk === n ? 2 : 3))]?.disks.push(disk);
  }
  return start;
}
