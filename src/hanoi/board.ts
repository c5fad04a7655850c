import type { Move } from "./move.ts";
import type { Peg, PegNames } from "./peg.ts";

declare const brand: unique symbol;

/**
 * Where every disk is: character d − 1 is the digit of disk d's peg. Disks on a peg can lie in one
 * order only, so every such string is a legal position, and equal positions are equal strings.
 */
export type Board = string & { readonly [brand]: "Board" };

/** A peg's disks, bottom first. */
export interface Tower {
  peg: string;
  disks: number[];
}

export const MAX_DISKS = 256;

const DIGITS = ["0", "1", "2"] as const;
const CODE_OF_ZERO = 48;

/** The board with all n disks on one peg. */
export function stackedOn(peg: Peg, n: number): Board {
  return DIGITS[peg].repeat(n) as Board;
}

export function pegOf(board: Board, disk: number): Peg {
  return (board.charCodeAt(disk - 1) - CODE_OF_ZERO) as Peg;
}

export function topDisk(board: Board, peg: Peg): number | undefined {
  const index = board.indexOf(DIGITS[peg]);
  return index < 0 ? undefined : index + 1;
}

/** The board after a move, which must be legal. */
export function applyMove(board: Board, { disk, to }: Move): Board {
  return (board.slice(0, disk - 1) + DIGITS[to] + board.slice(disk)) as Board;
}

/** The largest disk that two boards place differently, or 0 if they are equal. */
export function largestDifference(one: Board, other: Board): number {
  let disk = one.length;
  while (disk > 0 && pegOf(one, disk) === pegOf(other, disk)) disk--;
  return disk;
}

/** The three towers, in the order from, via, to. */
export function towersOf(board: Board, pegs: PegNames): Tower[] {
  const towers: [Tower, Tower, Tower] = [
    { peg: pegs[0], disks: [] },
    { peg: pegs[1], disks: [] },
    { peg: pegs[2], disks: [] },
  ];
  for (let disk = board.length; disk > 0; disk--) towers[pegOf(board, disk)].disks.push(disk);
  return towers;
}
