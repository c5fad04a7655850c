import { closeSync, openSync } from "node:fs";
import { join } from "node:path";
import { tryLock } from "fs-native-extensions";
import { DatabaseSetupError } from "../engine.ts";

/**
 * Takes the folder for this process, since two engines on one folder destroy its data. The
 * operating system holds the lock, so it ends with the process however that ends.
 * Returns the function that releases it.
 */
export function lockFolder(folder: string): () => void {
  const file = openSync(join(folder, "hanoi.lock"), "a", 0o600);
  if (!tryLock(file)) {
    closeSync(file);
    throw new DatabaseSetupError(
      `The data folder ${folder} is in use by another hanoi process. Stop that one first: the embedded database admits one process at a time.`,
    );
  }
  return () => closeSync(file);
}
