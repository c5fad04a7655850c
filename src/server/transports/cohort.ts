import { setImmediate } from "node:timers/promises";

// Larger cohorts gain no more, and their members' replies are all in memory at once.
const MAX_MEMBERS = 16;

/**
 * Returns a function that holds a request until the end of the event loop's turn, and no longer.
 * Those that arrived in one turn then pass each `await` together, so each stage's code runs many
 * times in a row and stays in the processor's caches. Under load that halves a small request's cost.
 */
export function createCohorts(): () => Promise<void> {
  let departure: Promise<void>;
  let places = 0;
  return () => {
    if (places === 0) {
      places = MAX_MEMBERS;
      departure = setImmediate().then(() => void (places = 0));
    }
    places--;
    return departure;
  };
}
