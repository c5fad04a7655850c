import { mayFit, nameKey, quote } from "./name.ts";

/** A peg by its role in the puzzle: 0 is from, 1 is via and 2 is to. */
export type Peg = 0 | 1 | 2;

export type PegNames = readonly [from: string, via: string, to: string];

export const PEGS = [0, 1, 2] as const;
export const MAX_PEG_NAME_LENGTH = 32;

/** The peg that is neither of two different ones. */
export function thirdPeg(one: Peg, other: Peg): Peg {
  return (3 - one - other) as Peg;
}

/** The peg that a name means, in any case and with any space around it. */
export function findPeg(pegs: PegNames, name: string): Peg | undefined {
  if (name === pegs[0]) return 0;
  if (name === pegs[1]) return 1;
  if (name === pegs[2]) return 2;
  const trimmed = name.trim();
  if (!mayFit(trimmed, MAX_PEG_NAME_LENGTH)) return undefined;
  const key = nameKey(trimmed);
  return PEGS.find((peg) => nameKey(pegs[peg]) === key);
}

export function describeUnknownPeg(pegs: PegNames, name: string): string {
  return `There is no peg ${quote(name)}; the pegs are ${pegs[0]}, ${pegs[1]} and ${pegs[2]}.`;
}
