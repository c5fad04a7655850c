import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "@jest/globals";
import { runSql } from "../support/database.ts";
import { startGame } from "../support/game.ts";
import {
  embeddedDatabase,
  emptyFolder,
  ownPostgres,
  postgresDatabase,
  serve,
} from "../support/resources.ts";
import { MAIN } from "./hanoi.ts";
import { contentsOf, hanoiOn, holdLesson } from "./operator.ts";

test("backups carry an embedded database to Postgres, as a plain user, and back", async () => {
  const folder = await emptyFolder();
  const embedded = await embeddedDatabase();
  const server = await serve(embedded);
  await holdLesson(server);
  expect(hanoiOn(embedded, "backup", join(folder, "early")).stderr).toContain("Stop that one");
  await server.stop();
  const contents = await contentsOf(embedded);

  const { url } = await ownPostgres();
  await runSql(url, "CREATE USER school");
  await runSql(url, "ALTER USER school SET TimeZone = 'Asia/Kathmandu'");
  await runSql(url, "CREATE DATABASE school OWNER school");
  const postgres = { url: `postgresql://school@${new URL(url).host}/school`, dataDir: folder };

  for (const [from, to, file] of [
    [embedded, postgres, join(folder, "there")],
    [postgres, { dataDir: join(folder, "new") }, join(folder, "back")],
  ] as const) {
    expect(hanoiOn(from, "backup", file)).toMatchObject({ status: 0, stderr: "" });
    expect(hanoiOn(to, "restore", file)).toMatchObject({ status: 0, stderr: "" });
    expect(await contentsOf(to)).toEqual(contents);
  }
});

test("a backup taken during play holds the database as it was at one instant", async () => {
  const [source, target] = [await postgresDatabase(), await postgresDatabase("")];
  const file = join(await emptyFolder(), "hanoi.backup");
  const game = await startGame(await serve(source));
  await game.moves(Array.from({ length: 1000 }, (_, n) => (n % 2 ? "BA" : "AB")));

  const backup = promisify(execFile)(process.execPath, [MAIN, "backup", file], {
    env: { DATABASE_URL: source.url },
  });
  while (backup.child.exitCode === null) await game.hint();
  await backup;
  hanoiOn(target, "restore", file);

  const [{ version, entries }] = await runSql(
    target.url,
    `SELECT version, (SELECT count(*)::int FROM "HistoryEntry") AS entries FROM "Session"`,
  );
  expect(version).toBeGreaterThan(1000);
  expect(entries).toBe(version);
});
