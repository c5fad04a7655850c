const BLOCK = 1000;
const ENDINGS = Array.from({ length: BLOCK }, (_, ending) => String(ending).padStart(3, "0"));

/**
 * Returns a function that gives `first`, `first + 1`, … in decimal. Writing out a big integer is
 * the dearest part of a deep move, so that is done once for each thousand.
 */
export function decimalCounter(first: bigint): () => string {
  let thousands = first / BigInt(BLOCK);
  let ending = Number(first % BigInt(BLOCK));
  let prefix = thousands === 0n ? "" : String(thousands);
  return () => {
    if (ending === BLOCK) {
      ending = 0;
      prefix = String(++thousands);
    }
    return prefix === "" ? String(ending++) : prefix + (ENDINGS[ending++] ?? "");
  };
}
