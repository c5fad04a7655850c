import { expect, test } from "@jest/globals";
import fc from "fast-check";
import { buildSchema, getOperationAST, parse } from "graphql";
import { PiecedText } from "../../src/graphql/pieced-text.ts";
import { compileEncoder } from "../../src/server/operations/encoder.ts";
import { planOperation } from "../../src/server/operations/plan.ts";
import { fragmentsOf } from "../../src/server/operations/selections.ts";

const schema = buildSchema(`
  type Query { item: Item, items: [Item!] }
  type Item { text: String, number: Float, flag: Boolean, grid: [[Int!]!]! }`);

const LONG_KEY = "k".repeat(100);
const document = parse(`
  { item { ...Item } items { ...Item } }
  fragment Item on Item { text number ${LONG_KEY}: flag grid }`);
const encode = compileEncoder(
  planOperation(schema, getOperationAST(document), fragmentsOf(document)),
);

const anyCodeUnit = fc.integer({ min: 0, max: 0xffff }).map((code) => String.fromCharCode(code));
const text = fc.oneof(
  fc.string({ maxLength: 200, size: "max" }),
  fc.string({ unit: "binary-ascii" }),
  fc.string({ unit: anyCodeUnit }),
);
const pieced = fc
  .array(text.map((line) => `${line}\n`))
  .map((lines) => new PiecedText([...lines, ...lines]));
const item = fc.record({
  text: fc.option(fc.oneof(text, pieced)),
  number: fc.option(fc.oneof(fc.nat(12), fc.integer(), fc.double())),
  [LONG_KEY]: fc.option(fc.boolean()),
  grid: fc.array(fc.array(fc.nat(256))),
});

test("any reply is written exactly as JSON.stringify writes it", () => {
  const replies = fc.record({ item: fc.option(item), items: fc.option(fc.array(item)) });
  fc.assert(
    fc.property(replies, (data) => expect(encode(data).toString()).toBe(JSON.stringify({ data }))),
    { seed: 1, numRuns: 500 },
  );
});

test("a reply many times the buffer's size is whole", () => {
  const grid = Array.from({ length: 100_000 }, (_, row) => [row, 7, 1_000_000 + row]);
  const itemOf = (text: string, grid = []) => ({ text, number: 1, [LONG_KEY]: true, grid });
  const items = Array.from({ length: 100 }, (_, index) => itemOf("塔".repeat(300 * index)));
  const data = { item: itemOf("x", grid), items };
  expect(encode(data).toString()).toBe(JSON.stringify({ data }));
});
