import { readFileSync } from "node:fs";
import { describe, expect, test } from "@jest/globals";
import fc from "fast-check";
import { useApi } from "../support/api.ts";

const api = useApi();

const SOLUTION = `query (
  $n: Int!, $from: String, $to: String, $via: String, $start: [TowerInput!], $goal: [TowerInput!],
  $first: Int, $after: String, $last: Int, $before: String, $notation: Notation! = NARRATED
) {
  solution(
    n: $n, from: $from, to: $to, via: $via, start: $start, goal: $goal,
    first: $first, after: $after, last: $last, before: $before
  ) {
    totalCount
    text(notation: $notation)
    edges { cursor node { number } }
    nodes { number disk from to text(notation: $notation) callStack { n from to via } }
    pageInfo { hasNextPage hasPreviousPage startCursor endCursor }
  }
}`;

const page = async (variables) => (await api.data(SOLUTION, variables)).solution;
const numbersOf = ({ nodes }) => nodes.map((move) => move.number);
const count = (first: bigint, length: number) =>
  Array.from({ length }, (_, index) => String(first + BigInt(index)));

const cases = JSON.parse(readFileSync("test/fixtures/solutions.json", "utf8"));

test.each<any>(cases.filter((c) => !c.expect.error))("solves: $why", async (example) => {
  const { notation, ...expected } = example.expect;
  const { nodes, pageInfo, text, totalCount } = await page({ ...example.solution, notation });
  expect({
    ...pageInfo,
    text,
    totalCount,
    moves: nodes.map((move) => move.from + move.to),
    disks: nodes.map((move) => move.disk),
    callStack: nodes[0]?.callStack.map(({ n, from, to, via }) => n + from + to + via),
  }).toMatchObject(expected);
  expect(nodes.map((move) => `${move.text}\n`).join("")).toBe(text);
});

test.each<any>(cases.filter((c) => c.expect.error))("refuses: $why", async (example) => {
  expect(await api.errorCode(SOLUTION, example.solution)).toBe(example.expect.error);
});

test("moves 2^63 to 2^63 + 99 of 64 disks start with the largest disk", async () => {
  const solution = await page({ n: 64, after: String(2n ** 63n - 1n) });
  expect(numbersOf(solution)).toEqual(count(2n ** 63n, 100));
  expect(solution.nodes[0]).toMatchObject({ disk: 64, from: "A", to: "C" });
  expect(solution.nodes[1]).toMatchObject({ disk: 1, from: "B", to: "C" });
});

test.each([31, 32, 53, 54, 64, 256])("%i disks have an exact count and last move", async (n) => {
  const total = String(2n ** BigInt(n) - 1n);
  expect(await page({ n, last: 1 })).toMatchObject({
    totalCount: total,
    nodes: [{ number: total }],
  });
});

test.each([0n, 900n, 999_000n, 10n ** 30n - 1500n])(
  "move numbers after %s carry into the thousands",
  async (after) => {
    const query =
      "query ($after: String) { solution(n: 128, first: 2500, after: $after) { nodes { number } } }";
    const { solution } = await api.data(query, { after: String(after) });
    expect(numbersOf(solution)).toEqual(count(after + 1n, 2500));
  },
);

test("a move shows the board after it, and the puzzle its defaults", async () => {
  const { solution } = await api.data(`{
    solution(n: 3, from: " Left ", first: 1, after: "3") {
      puzzle { n from via to optimalMoveCount start { disks } goal { disks } }
      nodes { towers { peg disks } }
    }
  }`);
  expect(solution.puzzle).toEqual({
    n: 3,
    from: "Left",
    via: "B",
    to: "C",
    optimalMoveCount: "7",
    start: [{ disks: [3, 2, 1] }, { disks: [] }, { disks: [] }],
    goal: [{ disks: [] }, { disks: [] }, { disks: [3, 2, 1] }],
  });
  expect(solution.nodes[0].towers).toEqual([
    { peg: "Left", disks: [] },
    { peg: "B", disks: [2, 1] },
    { peg: "C", disks: [3] },
  ]);
});

describe("paging", () => {
  test("follows the Relay rules for any arguments", async () => {
    const optional = fc.option(fc.nat(18));
    const paging = fc.record({
      first: optional,
      last: optional,
      after: optional,
      before: optional,
    });
    await fc.assert(
      fc.asyncProperty(paging, async ({ first, last, after, before }) => {
        let expected = count(1n, 15).filter((k) => +k > (after ?? 0) && +k < (before ?? Infinity));
        if (first !== null) expected = expected.slice(0, first);
        if (last !== null) expected = expected.slice(Math.max(0, expected.length - last));

        const solution = await page({
          n: 4,
          first,
          last,
          after: after?.toString(),
          before: before?.toString(),
        });
        expect(solution.edges).toEqual(
          expected.map((number) => ({ cursor: number, node: { number } })),
        );
        expect(solution.pageInfo).toMatchObject({
          startCursor: expected[0] ?? null,
          endCursor: expected.at(-1) ?? null,
          ...(expected.length > 0 && {
            hasPreviousPage: expected[0] !== "1",
            hasNextPage: expected.at(-1) !== "15",
          }),
        });
      }),
      { seed: 1, numRuns: 150 },
    );
  });

  test("`before` alone gives the hundred moves just before it", async () => {
    expect(numbersOf(await page({ n: 10, before: "500" }))).toEqual(count(400n, 100));
  });

  test.each(["7", "8", "9".repeat(100_000)])(
    "a cursor at or past the end gives an empty page (%#)",
    async (after) => {
      expect(await page({ n: 3, after })).toMatchObject({
        nodes: [],
        text: "",
        pageInfo: { hasNextPage: false, hasPreviousPage: true, endCursor: null },
      });
    },
  );

  test("any text as a cursor gives a page or a coded error", async () => {
    await fc.assert(
      fc.asyncProperty(
        fc.oneof(fc.string({ unit: "binary" }), fc.stringMatching(/^[\d .ex-]{0,6}$/)),
        async (after) => {
          const { errors } = await api.send(SOLUTION, { n: 3, after });
          expect(errors?.[0].extensions.code).toBe(
            /^\d+$/.test(after) ? undefined : "BAD_USER_INPUT",
          );
        },
      ),
      { seed: 2, numRuns: 100 },
    );
  });

  test.each(["first", "last"])("`%s` allows 10,000 moves and no more", async (argument) => {
    const query = `query ($size: Int) { solution(n: 20, ${argument}: $size) { nodes { disk } } }`;
    expect((await api.data(query, { size: 10_000 })).solution.nodes).toHaveLength(10_000);
    expect((await api.send(query, { size: 10_001 })).errors).toMatchObject([
      { message: expect.stringContaining("10,000"), extensions: { code: "LIMIT_EXCEEDED" } },
    ]);
  });
});
