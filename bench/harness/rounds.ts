export interface Options {
  /** The length of one round. */
  seconds: number;
  rounds: number;
}

/** Measures each entrant in turn, again and again, so that a noisy moment is shared among them. */
export async function alternate<Entrant, Result>(
  entrants: Entrant[],
  rounds: number,
  measure: (entrant: Entrant) => Promise<Result>,
): Promise<Map<Entrant, Result[]>> {
  for (const entrant of entrants) await measure(entrant); // The warm-up.
  const results = new Map(entrants.map((entrant): [Entrant, Result[]] => [entrant, []]));
  for (let round = 0; round < rounds; round++) {
    for (const [entrant, measured] of results) measured.push(await measure(entrant));
  }
  return results;
}
