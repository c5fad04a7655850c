import { PEGS, type Peg } from "./peg.ts";

/** Disks are numbered from 1, the smallest. */
export interface Move {
  readonly disk: number;
  readonly from: Peg;
  readonly to: Peg;
}

/** A move as a player gives it: pegs by name, and nothing checked yet. */
export interface NamedMove {
  readonly from: string;
  readonly to: string;
  readonly disk?: number | null;
}

/** The six ways from one peg to another. */
export const DIRECTIONS = PEGS.flatMap((from) =>
  PEGS.filter((to) => to !== from).map((to) => ({ from, to })),
);
