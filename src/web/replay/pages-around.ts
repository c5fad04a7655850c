const LISTED_STEPS = 9;

interface Pages {
  stepCount: number;
  stepAfter: string | null;
  listCount: number;
  listAfter: string | null;
}

/** Arguments for two pages: the step at `position`, and a list with it as near the middle as can be. */
export function pagesAround(position: bigint, total: bigint): Pages {
  const centred = position - BigInt(Math.ceil(LISTED_STEPS / 2));
  const last = total - BigInt(LISTED_STEPS);
  return {
    stepCount: position > 0n ? 1 : 0,
    stepAfter: cursorOf(position - 1n),
    listCount: LISTED_STEPS,
    listAfter: cursorOf(centred < last ? centred : last),
  };
}

/** In a solution and in a history alike, a step's cursor is its number. */
function cursorOf(step: bigint): string | null {
  return step > 0n ? String(step) : null;
}
