import { randomBytes } from "node:crypto";
import pg from "pg";
import { temporaryFolder } from "./paths.ts";

/** An empty database, which is erased on disposal. */
export interface Database extends AsyncDisposable {
  /** The environment that puts a server on it. */
  settings: { DATABASE_URL?: string; HANOI_DATA_DIR?: string };
}

function serverUrl(): string {
  const url = process.env.BENCH_DATABASE_URL;
  if (url) return url;
  throw new Error("Set BENCH_DATABASE_URL to a Postgres server on which databases can be made.");
}

async function runSql<Row extends object>(url: string, sql: string): Promise<Row[]> {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query<Row>(sql).finally(() => client.end())).rows;
}

/** The server's version. Refuses a server that does not make commits durable. */
export async function describePostgres(): Promise<string> {
  const [server] = await runSql<{ version: string }>(
    serverUrl(),
    `SELECT split_part(current_setting('server_version'), ' ', 1) AS version
     WHERE current_setting('fsync') = 'on' AND current_setting('synchronous_commit') = 'on'`,
  );
  if (!server) throw new Error("The Postgres server must have fsync and synchronous_commit on.");
  return `Postgres ${server.version}`;
}

export async function postgresDatabase(tables?: string): Promise<Database> {
  const name = `hanoi_bench_${randomBytes(8).toString("hex")}`;
  const url = Object.assign(new URL(serverUrl()), { pathname: name }).href;
  await runSql(serverUrl(), `CREATE DATABASE ${name}`);
  if (tables) await runSql(url, tables);
  return {
    settings: { DATABASE_URL: url },
    async [Symbol.asyncDispose]() {
      await runSql(serverUrl(), `DROP DATABASE ${name} WITH (FORCE)`);
    },
  };
}

export async function embeddedDatabase(): Promise<Database> {
  const folder = await temporaryFolder();
  return { ...folder, settings: { HANOI_DATA_DIR: folder.file("data") } };
}
