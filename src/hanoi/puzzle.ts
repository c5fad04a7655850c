import { MAX_DISKS, stackedOn, type Board } from "./board.ts";
import { DIRECTIONS } from "./move.ts";
import { nameKey, quote, readName } from "./name.ts";
import { formatMove, NOTATIONS } from "./notation.ts";
import {
  describeUnknownPeg,
  findPeg,
  MAX_PEG_NAME_LENGTH,
  PEGS,
  type Peg,
  type PegNames,
} from "./peg.ts";
import { accept, badInput, overLimit, type Result } from "./result.ts";

export interface Puzzle {
  readonly n: number;
  readonly pegs: PegNames;
  readonly start: Board;
  readonly goal: Board;
}

/** A peg's disks, bottom first. */
export interface TowerSetup {
  readonly peg: string;
  readonly disks: readonly number[];
}

/** A puzzle as someone asks for it, with nothing checked yet. */
export interface PuzzleSetup {
  readonly n: number;
  readonly from?: string | null;
  readonly to?: string | null;
  readonly via?: string | null;
  /** Defaults to every disk on `from`. A peg left out is empty. */
  readonly start?: readonly TowerSetup[] | null;
  /** Defaults to every disk on `to`. */
  readonly goal?: readonly TowerSetup[] | null;
}

const ROLES = ["from", "via", "to"] as const;
const USUAL_NAMES: PegNames = Object.freeze(["A", "B", "C"]);

/** Checks a setup and fills in its defaults. */
export function createPuzzle(setup: PuzzleSetup): Result<Puzzle> {
  const { n } = setup;
  if (n > MAX_DISKS) return overLimit(`A puzzle can have at most ${MAX_DISKS} disks.`);
  if (!Number.isInteger(n) || n < 0) {
    return badInput(`The number of disks must be a whole number, 0 or more, not ${n}.`);
  }
  const named = namePegs(setup);
  if (!named.ok) return named;
  const pegs = named.value;

  const start = setup.start ? readBoard(setup.start, n, pegs, "start") : accept(stackedOn(0, n));
  if (!start.ok) return start;
  const goal = setup.goal ? readBoard(setup.goal, n, pegs, "goal") : accept(stackedOn(2, n));
  if (!goal.ok) return goal;
  return accept({ n, pegs, start: start.value, goal: goal.value });
}

/** A peg left out takes its usual name or, where that is taken, the first free one of A, B, C. */
function namePegs(setup: PuzzleSetup): Result<PegNames> {
  if (PEGS.every((peg) => (setup[ROLES[peg]] ?? USUAL_NAMES[peg]) === USUAL_NAMES[peg])) {
    return accept(USUAL_NAMES);
  }
  const names: [string, string, string] = ["", "", ""];
  const owners = new Map<string, Peg>();
  for (const peg of PEGS) {
    const given = setup[ROLES[peg]];
    if (given === undefined || given === null) continue;
    const name = readName(given, `The name of the "${ROLES[peg]}" peg`, MAX_PEG_NAME_LENGTH);
    if (!name.ok) return name;
    const key = nameKey(name.value);
    const owner = owners.get(key);
    if (owner !== undefined) {
      const pair = `"${ROLES[owner]}" and "${ROLES[peg]}"`;
      return badInput(`The pegs need different names, but ${pair} are both ${quote(name.value)}.`);
    }
    owners.set(key, peg);
    names[peg] = name.value;
  }

  const free = new Set(USUAL_NAMES.filter((name) => !owners.has(nameKey(name))));
  for (const peg of PEGS) {
    if (names[peg] === "" && free.delete(USUAL_NAMES[peg])) names[peg] = USUAL_NAMES[peg];
  }
  const spare = [...free];
  for (const peg of PEGS) names[peg] ||= spare.shift() as string;

  const line = ambiguousLine(names);
  return line === undefined
    ? accept(names)
    : badInput(`With these peg names, "${line}" could mean two different moves.`);
}

/** A line that two moves would share, as they do with the pegs "A" and "A to A". */
function ambiguousLine(pegs: PegNames): string | undefined {
  if (!pegs.some((name) => /[ >]/.test(name))) return undefined;
  const lines = NOTATIONS.flatMap((notation) =>
    DIRECTIONS.map(({ from, to }) => formatMove({ disk: 1, from, to }, pegs, notation)),
  );
  return lines.find((line, index) => lines.indexOf(line) < index);
}

function readBoard(
  towers: readonly TowerSetup[],
  n: number,
  pegs: PegNames,
  what: "start" | "goal",
): Result<Board> {
  const places = new Array<Peg | undefined>(n).fill(undefined);
  const listed = new Set<Peg>();
  for (const tower of towers) {
    const peg = findPeg(pegs, tower.peg);
    if (peg === undefined) {
      return badInput(`The ${what} names an unknown peg. ${describeUnknownPeg(pegs, tower.peg)}`);
    }
    if (listed.has(peg)) return badInput(`The ${what} lists peg ${pegs[peg]} twice.`);
    listed.add(peg);

    let below = Infinity;
    for (const disk of tower.disks) {
      if (!Number.isInteger(disk) || disk < 1 || disk > n) {
        return badInput(
          `The ${what} lists disk ${disk}, but disks run from 1 to n, which is ${n}.`,
        );
      }
      if (places[disk - 1] !== undefined) return badInput(`The ${what} lists disk ${disk} twice.`);
      if (disk > below) {
        return badInput(
          `The ${what} has disk ${disk} on the smaller disk ${below} on ${pegs[peg]}. ` +
            "List each tower bottom first.",
        );
      }
      places[disk - 1] = peg;
      below = disk;
    }
  }
  const missing = places.indexOf(undefined);
  if (missing >= 0) return badInput(`The ${what} leaves out disk ${missing + 1}.`);
  return accept(places.join("") as Board);
}
