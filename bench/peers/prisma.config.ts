import { defineConfig } from "prisma/config";

// As in the product's own config: this spares `generate` the download of an engine it never runs.
process.env.PRISMA_SCHEMA_ENGINE_BINARY ??= process.execPath;

export default defineConfig({ schema: "stock/schema.prisma" });
