import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { HANOI } from "./paths.ts";
import { environment } from "./process.ts";

/** Runs a Bash command, in which `hanoi` is the built product. Returns its output, trimmed. */
export async function shell(command: string, variables: NodeJS.ProcessEnv = {}): Promise<string> {
  const env = environment({ NODE: process.execPath, HANOI, ...variables });
  const script = `set -o pipefail; hanoi() { "$NODE" "$HANOI" "$@"; }; ${command}`;
  const { stdout } = await promisify(execFile)("bash", ["--norc", "-c", script], { env });
  return stdout.trim();
}
