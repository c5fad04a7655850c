import { pipeline } from "node:stream/promises";
import { CommandFailure } from "./failure.ts";

/** Writes to standard output at its reader's pace. A reader such as `head` may leave early. */
export async function print(pieces: Iterable<string | Buffer>): Promise<void> {
  try {
    await pipeline(pieces, process.stdout, { end: false });
  } catch (error) {
    const { code, syscall, message } = error as NodeJS.ErrnoException;
    if (syscall !== "write") throw error;
    if (code !== "EPIPE") throw new CommandFailure(`Cannot write the output: ${message}`);
  }
}
