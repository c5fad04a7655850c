/**
 * Builds one JSON text at a time. Short ASCII goes into a buffer, byte by byte, at the position
 * that each function takes and returns. Anything else is left to JSON.stringify.
 */

/** The most bytes that one call puts into the buffer. */
export const SHORT = 80;

const BUFFER_BYTES = 64 * 1024;
const [QUOTE, BACKSLASH, SPACE, TILDE, ZERO] = [0x22, 0x5c, 0x20, 0x7e, 0x30];

const buffer = Buffer.alloc(BUFFER_BYTES + 2 * SHORT);
export const view = new DataView(buffer.buffer, buffer.byteOffset, buffer.length);
let flushed = "";

/** Makes sure that something short fits. */
export function makeRoom(at: number): number {
  return at < BUFFER_BYTES ? at : writeText(at, "");
}

export function writeText(at: number, json: string): number {
  flushed += buffer.toString("latin1", 0, at) + json;
  return 0;
}

export function writeValue(at: number, value: unknown): number {
  if (typeof value === "string") return writeString(makeRoom(at), value);
  if (typeof value === "number" && value >= 0 && value < 10 && Number.isInteger(value)) {
    buffer[(at = makeRoom(at))] = ZERO + value;
    return at + 1;
  }
  const isSimple = value === null || typeof value === "boolean" || Number.isFinite(value);
  if (!isSimple) return writeText(at, JSON.stringify(value));
  const json = String(value);
  at = makeRoom(at);
  for (let index = 0; index < json.length; index++) buffer[at++] = json.charCodeAt(index);
  return at;
}

function writeString(start: number, text: string): number {
  if (text.length > SHORT) return writeText(start, JSON.stringify(text));
  let at = start;
  buffer[at++] = QUOTE;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if (code < SPACE || code > TILDE || code === QUOTE || code === BACKSLASH) {
      return writeText(start, JSON.stringify(text));
    }
    buffer[at++] = code;
  }
  buffer[at++] = QUOTE;
  return at;
}

/** Returns what `write` writes. */
export function collect<Value>(write: (at: number, value: Value) => number, value: Value): string {
  try {
    writeText(write(0, value), "");
    return flushed;
  } finally {
    flushed = "";
  }
}
