import { createHash, randomUUID } from "node:crypto";
import { readdir, readFile } from "node:fs/promises";
import type pg from "pg";
import { DatabaseSetupError } from "./engine.ts";
import { inTransaction } from "./transaction.ts";

export interface Migration {
  name: string;
  sql: string;
  checksum: string;
}

const FOLDER = new URL("../../prisma/migrations/", import.meta.url);

// The lock and the table are those of `prisma migrate`, so either tool can follow the other.
const LOCK = "SELECT pg_advisory_xact_lock(72707369)";
const CREATE_LEDGER = `
  CREATE TABLE IF NOT EXISTS _prisma_migrations (
    id VARCHAR(36) PRIMARY KEY NOT NULL,
    checksum VARCHAR(64) NOT NULL,
    finished_at TIMESTAMPTZ,
    migration_name VARCHAR(255) NOT NULL,
    logs TEXT,
    rolled_back_at TIMESTAMPTZ,
    started_at TIMESTAMPTZ NOT NULL DEFAULT now(),
    applied_steps_count INTEGER NOT NULL DEFAULT 0
  )`;

/** This release's migrations, oldest first. */
export async function readMigrations(): Promise<Migration[]> {
  const entries = await readdir(FOLDER, { withFileTypes: true });
  const names = entries.filter((entry) => entry.isDirectory()).map((entry) => entry.name);
  return Promise.all(
    names.sort().map(async (name) => {
      const sql = await readFile(new URL(`${name}/migration.sql`, FOLDER), "utf8");
      return { name, sql, checksum: createHash("sha256").update(sql).digest("hex") };
    }),
  );
}

/** Applies what the database lacks, each migration whole or not at all. Servers may race. */
export async function migrate(client: pg.ClientBase, migrations: Migration[]): Promise<void> {
  for (let upToDate = false; !upToDate;) {
    upToDate = await inTransaction(client, async () => {
      await client.query(LOCK);
      const [next] = await findPending(client, migrations);
      if (next) await apply(client, next);
      return !next;
    });
  }
}

async function findPending(client: pg.ClientBase, migrations: Migration[]): Promise<Migration[]> {
  await client.query(CREATE_LEDGER);
  const { rows: applied } = await client.query<Omit<Migration, "sql">>(`
    SELECT migration_name AS name, checksum FROM _prisma_migrations
    WHERE finished_at IS NOT NULL AND rolled_back_at IS NULL`);
  for (const { name, checksum } of applied) {
    const known = migrations.find((migration) => migration.name === name);
    if (!known) {
      throw new DatabaseSetupError(
        `The database has migration ${name}, from a newer release or another program. Upgrade hanoi-api, or use another database.`,
      );
    }
    if (known.checksum !== checksum) {
      throw new DatabaseSetupError(
        `Migration ${name} has changed since it was applied to this database. Use the release that applied it, or another database.`,
      );
    }
  }
  return migrations.filter(({ name }) => !applied.some((row) => row.name === name));
}

async function apply(client: pg.ClientBase, { name, sql, checksum }: Migration): Promise<void> {
  await client.query(sql);
  await client.query(
    `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
     VALUES ($1, $2, $3, clock_timestamp(), 1)`,
    [randomUUID(), checksum, name],
  );
}
