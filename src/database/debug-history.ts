import { Debug as clientDebug } from "@prisma/client/runtime/client";
import { Debug as adapterDebug } from "@prisma/driver-adapter-utils";

const HISTORY_LENGTH = 100;
const LARGE_TEXT = 100_000;

const loggers = [clientDebug, adapterDebug].map((debug) => debug("hanoi"));

/**
 * Even with logging off, Prisma's client and adapter each keep their last debug messages, with the
 * statements' parameters. After a run of large writes that is hundreds of megabytes, and further
 * messages are the only way to push them out.
 */
export function forgetIfLarge(parameters: unknown[]): void {
  if (!parameters.some((value) => typeof value === "string" && value.length > LARGE_TEXT)) return;
  for (const log of loggers) for (let count = 0; count < HISTORY_LENGTH; count++) log("");
}
