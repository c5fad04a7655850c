import { Command } from "commander";
import { DatabaseSetupError, type EngineOptions } from "../database/engine.ts";
import { CommandFailure } from "./failure.ts";
import { addSettings, DATABASE_SETTINGS, readDatabaseSettings } from "./settings.ts";

/** A command for the operator, which finds the database by the same settings as the server. */
export function databaseCommand(name: string): Command {
  return addSettings(new Command(name), DATABASE_SETTINGS);
}

/** Runs `work` on the command's database. A failure is one line, which starts with `context`. */
export async function onDatabase<T>(
  command: Command,
  context: string,
  work: (options: EngineOptions) => Promise<T>,
): Promise<T> {
  const settings = readDatabaseSettings(command);
  const { createLog } = await import("../server/log.ts");
  try {
    return await work({ ...settings, log: createLog("error") });
  } catch (error) {
    if (error instanceof CommandFailure) throw error;
    throw new CommandFailure(DatabaseSetupError.from(error, context).message);
  }
}
