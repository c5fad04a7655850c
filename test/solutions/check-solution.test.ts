import { readFileSync } from "node:fs";
import { expect, test } from "@jest/globals";
import { useApi } from "../support/api.ts";

const api = useApi();

const CHECK = `query ($puzzle: PuzzleInput!, $text: String!) {
  checkSolution(puzzle: $puzzle, text: $text) {
    solved optimal message moveCount optimalMoveCount refusal { code }
    refusedLine firstDetourLine ignoredLines towers { peg disks }
  }
}`;

const cases = JSON.parse(readFileSync("test/fixtures/checks.json", "utf8"));

test.each<any>(cases)("judges: $why", async ({ puzzle, text, expect: expected }) => {
  const { checkSolution: verdict } = await api.data(CHECK, { puzzle, text });
  expect({ ...verdict, refusal: verdict.refusal?.code ?? null }).toMatchObject(expected);
});

test("a verdict shows where the disks ended, and runs no SQL", async () => {
  const statements = api.statements.length;
  const { checkSolution } = await api.data(CHECK, {
    puzzle: { n: 2 },
    text: "A -> C\nA -> B\nC -> B",
  });
  expect(checkSolution).toMatchObject({
    optimalMoveCount: "3",
    message: expect.stringContaining("the goal is C"),
    towers: [{ disks: [] }, { peg: "B", disks: [2, 1] }, { disks: [] }],
  });
  expect(api.statements).toHaveLength(statements);
});

test("a bad puzzle is an error, not a verdict", async () => {
  expect(await api.errorCode(CHECK, { puzzle: { n: -1 }, text: "" })).toBe("BAD_USER_INPUT");
});
