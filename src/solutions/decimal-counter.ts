const [ZERO, ONE, NINE] = [0x30, 0x31, 0x39];

/**
 * Returns a function that gives `first`, `first + 1`, … in decimal. Writing out a big integer is
 * the dearest part of a deep move, so that is done once, and its digits then roll like an odometer.
 */
export function decimalCounter(first: bigint): () => string {
  const digits = Array.from(String(first), (digit) => digit.charCodeAt(0));
  return () => {
    const text = String.fromCharCode(...digits);
    let place = digits.length - 1;
    while (digits[place] === NINE) digits[place--] = ZERO;
    if (place < 0) digits.unshift(ONE);
    else digits[place] = (digits[place] as number) + 1;
    return text;
  };
}
