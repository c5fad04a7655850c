import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { PrismaPg } from "@prisma/adapter-pg";
import { bindMigrationAwareSqlAdapterFactory } from "@prisma/driver-adapter-utils";
import * as wasm from "@prisma/schema-engine-wasm/schema_engine_bg";
import type pg from "pg";
import type { Migration } from "../../src/database/migrations.ts";

const folder = dirname(createRequire(import.meta.url).resolve("@prisma/schema-engine-wasm"));
const { instance } = await WebAssembly.instantiate(
  readFileSync(join(folder, "schema_engine_bg.wasm")),
  { "./schema_engine_bg.js": wasm },
);
wasm.__wbg_set_wasm(instance.exports);
instance.exports.__wbindgen_start();

const path = "prisma/schema.prisma";
const content = readFileSync(path, "utf8");
const filters = { externalTables: [], externalEnums: [] };

/** The engine behind `prisma migrate`, as WebAssembly from npm: the native one is a download. */
export async function schemaEngine(pool: pg.Pool) {
  const adapter = bindMigrationAwareSqlAdapterFactory(new PrismaPg(pool));
  const engine = await wasm.SchemaEngine.new({ datamodels: [[path, content]] }, () => {}, adapter);
  return {
    /** What `prisma migrate diff --from-empty --script` prints. */
    async sqlForSchema(): Promise<string> {
      const to = { tag: "schemaDatamodel", files: [{ path, content }] };
      const request = { from: { tag: "empty" }, to, script: true, exitCode: null, filters };
      return (await engine.diff(request)).stdout;
    },

    /** What `prisma migrate status` reports on. */
    status(migrations: Migration[]) {
      const migrationsList = {
        baseDir: ".",
        lockfile: { path: "migration_lock.toml", content: 'provider = "postgresql"' },
        shadowDbInitScript: "",
        migrationDirectories: migrations.map(({ name, sql }) => ({
          path: name,
          migrationFile: { path: "migration.sql", content: { tag: "ok", value: sql } },
        })),
      };
      const request = { migrationsList, optInToShadowDatabase: false, filters };
      return engine.diagnoseMigrationHistory(request);
    },
  };
}
