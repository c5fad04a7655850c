import { keysOf, mapValues } from "./records.ts";

export interface Options {
  /** The length of one round. */
  seconds: number;
  rounds: number;
  /** The length of the soak. */
  minutes: number;
}

/** Measures each entrant in turn, again and again, so that a noisy moment is shared among them. */
export async function alternate<Name extends string, Entrant, Result>(
  entrants: Record<Name, Entrant>,
  rounds: number,
  measure: (entrant: Entrant) => Promise<Result>,
): Promise<Record<Name, Result[]>> {
  const results = mapValues(entrants, (): Result[] => []);
  for (let round = 0; round <= rounds; round++) {
    for (const name of keysOf(entrants)) results[name].push(await measure(entrants[name]));
  }
  return mapValues(results, (measured) => measured.slice(1)); // The first round is the warm-up.
}
