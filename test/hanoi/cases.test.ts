import { readFileSync } from "node:fs";
import { expect, test } from "@jest/globals";
import { checkSolution } from "../../src/hanoi/index.ts";
import { puzzle } from "./puzzles.ts";

const checks: any[] = JSON.parse(
  readFileSync(new URL("../fixtures/checks.json", import.meta.url), "utf8"),
);

test.each(checks)("checking: $why", (each) => {
  const verdict = checkSolution(puzzle(each.puzzle), each.text);
  expect({ ...verdict, refusal: verdict.refusal?.code ?? null }).toMatchObject(each.expect);
});
