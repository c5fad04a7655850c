import { createHash, randomUUID } from "node:crypto";
import { readdir, readFile } from "node:fs/promises";
import type pg from "pg";
import { DatabaseSetupError } from "./engine.ts";
import { inTransaction } from "./transaction.ts";

export interface MigrationRecord {
  name: string;
  checksum: string;
}

export interface Migration extends MigrationRecord {
  sql: string;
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
      await client.query(CREATE_LEDGER);
      const applied = await findApplied(client, migrations);
      const next = migrations.find((migration) => !applied.includes(migration));
      if (next) await apply(client, next);
      return !next;
    });
  }
}

/** Those of `migrations` that the database has. Refuses a database that has any other. */
export async function findApplied(
  client: pg.ClientBase,
  migrations: Migration[],
): Promise<Migration[]> {
  const ledger = await client.query("SELECT WHERE to_regclass('_prisma_migrations') IS NOT NULL");
  if (!ledger.rowCount) return [];
  const { rows } = await client.query<MigrationRecord>(`
    SELECT migration_name AS name, checksum FROM _prisma_migrations
    WHERE finished_at IS NOT NULL AND rolled_back_at IS NULL ORDER BY migration_name`);
  return matchMigrations(rows, migrations, "database");
}

export function matchMigrations(
  records: MigrationRecord[],
  migrations: Migration[],
  holder: "database" | "backup",
): Migration[] {
  return records.map(({ name, checksum }) => {
    const known = migrations.find((migration) => migration.name === name);
    if (!known) {
      throw new DatabaseSetupError(
        `The ${holder} is from a newer release: it has migration ${name}. Upgrade hanoi-api.`,
      );
    }
    if (known.checksum !== checksum) {
      throw new DatabaseSetupError(
        `The ${holder} was made with a different text of migration ${name}. Use the release that made it.`,
      );
    }
    return known;
  });
}

async function apply(client: pg.ClientBase, { name, sql, checksum }: Migration): Promise<void> {
  await client.query(sql);
  await client.query(
    `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
     VALUES ($1, $2, $3, clock_timestamp(), 1)`,
    [randomUUID(), checksum, name],
  );
}
