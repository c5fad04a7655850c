import { defineConfig } from "prisma/config";

// `generate` never runs the schema engine, yet fails unless it can download it. Naming any existing
// program skips the download, so a build needs nothing but the npm registry.
if (process.argv.includes("generate")) {
  process.env.PRISMA_SCHEMA_ENGINE_BINARY ??= process.execPath;
}

export default defineConfig({
  schema: "prisma/schema.prisma",
  migrations: { path: "prisma/migrations" },
  datasource: { url: process.env.DATABASE_URL },
});
