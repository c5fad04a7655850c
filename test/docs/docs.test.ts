import { execFile } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "@jest/globals";
import { buildSchema, parse, validate } from "graphql";
import { useApi } from "../support/api.ts";

const api = useApi();

const pages = [".", "docs"].flatMap((folder) =>
  readdirSync(folder)
    .filter((name) => name.endsWith(".md"))
    .map((name) => join(folder, name)),
);
const matchesIn = (page: string, pattern: RegExp) =>
  Array.from(readFileSync(page, "utf8").matchAll(pattern), (match) => match[1]);
const blocksIn = (page: string, language: string) =>
  matchesIn(page, new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, "gms"));

test("the README's commands print what it says they do", async () => {
  const script = blocksIn("README.md", "bash")
    .join("")
    .replace("http://127.0.0.1:4000/graphql", api.url);
  const { stdout } = await promisify(execFile)("bash", ["-ec", script]);
  const promised = matchesIn("README.md", /^# (\{.*)$/gm);
  expect(promised).toHaveLength(2);
  expect(stdout.replaceAll("\n", "")).toBe(promised.join(""));
});

test("every GraphQL example fits the schema", () => {
  const schema = buildSchema(readFileSync("schema.graphql", "utf8"));
  const examples = pages.flatMap((page) => blocksIn(page, "graphql"));
  expect(examples).not.toEqual([]);
  expect(examples.flatMap((example) => validate(schema, parse(example)))).toEqual([]);
});

test("every link to a file of the project leads somewhere", () => {
  const targets = pages.flatMap((page) =>
    matchesIn(page, /\]\((?!https?:)([^)#]+)/g).map((link) => join(dirname(page), link)),
  );
  expect(targets).not.toEqual([]);
  expect(targets.filter((target) => !existsSync(target))).toEqual([]);
});
