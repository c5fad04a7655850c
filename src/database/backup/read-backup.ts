import { createReadStream } from "node:fs";
import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import split from "split2";
import { DatabaseSetupError } from "../engine.ts";
import { type Batch, END, FORMAT, type Header } from "./format.ts";

const MAX_LINE_LENGTH = 64 * 2 ** 20;

interface Backup {
  header: Header;
  /** Ends without an error only if the whole file was sound. */
  batches: AsyncGenerator<Batch>;
}

export async function readBackup(path: string): Promise<Backup> {
  const values = readValues(path);
  const header = (await values.next()).value as Partial<Header> | null | undefined;
  if (header?.format !== FORMAT) {
    await values.return(undefined);
    throw notABackup(path);
  }
  return { header: header as Header, batches: values as AsyncGenerator<Batch> };
}

async function* readValues(path: string): AsyncGenerator {
  const lines = split({ maxLength: MAX_LINE_LENGTH });
  // An error anywhere in the pipeline also ends the loop below.
  pipeline(createReadStream(path), createGunzip(), lines, () => undefined);
  let last: unknown;
  try {
    for await (const line of lines) {
      last = JSON.parse(line as string);
      if (last !== END) yield last;
    }
  } catch (error) {
    const cannotRead = (error as NodeJS.ErrnoException).syscall !== undefined;
    throw cannotRead ? DatabaseSetupError.from(error, `Cannot read ${path}`) : notABackup(path);
  }
  if (last !== END) throw notABackup(path);
}

function notABackup(path: string): DatabaseSetupError {
  return new DatabaseSetupError(
    `${path} is cut short, damaged, or not a file as hanoi backup writes it. Nothing was restored.`,
  );
}
