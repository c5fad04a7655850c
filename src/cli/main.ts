#!/usr/bin/env node
import { createRequire } from "node:module";
import { Command } from "commander";
import { backupCommand, restoreCommand } from "./backup.ts";
import { checkCommand } from "./check.ts";
import { BAD_USE, CommandFailure } from "./failure.ts";
import { serveCommand } from "./serve.ts";
import { solveCommand } from "./solve.ts";
import { classroomsCommand, resetTokenCommand } from "./teachers.ts";

// Each command imports its heavy code only when it runs, so that the others start quickly.
const commands = [
  serveCommand,
  solveCommand,
  checkCommand,
  backupCommand,
  restoreCommand,
  classroomsCommand,
  resetTokenCommand,
];

const { version } = createRequire(import.meta.url)("../../package.json") as { version: string };

const program = new Command("hanoi")
  .description("Solve, check and serve the Tower of Hanoi.")
  .version(version)
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : BAD_USE));
for (const command of commands) program.addCommand(command.copyInheritedSettings(program));

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof CommandFailure)) throw error;
  console.error(`error: ${error.message}`);
  process.exitCode = error.exitCode;
}
