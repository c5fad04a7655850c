import { beforeAll, describe, expect, test } from "@jest/globals";
import { ASSIGN, numbered, schoolOn } from "../classrooms/school.ts";
import type { Result } from "../support/api.ts";
import { startGame } from "../support/game.ts";
import { aliases, MIB, openInitialised, post, repeat, useCappedServer } from "./harness.ts";

const server = useCappedServer();
const lesson = schoolOn(server);

const MAX_INT = 2 ** 31 - 1;
const backAndForth = (count: number) =>
  Array.from({ length: count }, (_, i) =>
    i % 2 ? { from: "C", to: "A" } : { from: "A", to: "C" },
  );

function expectRefused({ errors }: Result, limit: string) {
  expect(errors?.[0]).toMatchObject({
    message: expect.stringContaining(limit),
    extensions: { code: "LIMIT_EXCEEDED" },
  });
}

let teacher, assignmentId, game;
beforeAll(async () => {
  teacher = await lesson.open();
  assignmentId = await lesson.assign(teacher);
  game = await startGame(server, { n: 3 }, undefined, teacher.token);
  await game.moves(backAndForth(1_000).map(({ from, to }) => from + to));
});

describe.each([
  ["HTTP", server.send],
  ["a WebSocket", server.sendOverSocket],
])("over %s", (_, transport) => {
  const send = (query: string, variables?) => transport(query, variables, teacher.token);

  async function expectLimit(
    limit: number,
    farOver: number,
    ask: (size: number) => Promise<Result>,
  ) {
    expect((await ask(limit)).errors).toBeUndefined();
    for (const size of [limit + 1, farOver]) {
      expectRefused(await ask(size), limit.toLocaleString("en"));
    }
  }

  const inClassroom = (fields: string) => `classroom(id: "${teacher.classroomId}") { ${fields} }`;

  describe.each<[string, (field: (size: string) => string, size: number) => Promise<Result>]>([
    ["a literal", (field, size) => send(`{ ${field(`${size}`)} }`)],
    ["a variable", (field, size) => send(`query ($size: Int!) { ${field("$size")} }`, { size })],
    [
      "a default, an alias and a fragment",
      (field, size) =>
        send(`query ($size: Int = ${size}) { ...F } fragment F on Query { a: ${field("$size")} }`),
    ],
  ])("through %s", (_, ask) => {
    test.each<[string, number, (size: string) => string]>([
      ["disks", 256, (n) => `solution(n: ${n}) { text }`],
      ["checked disks", 256, (n) => `checkSolution(puzzle: { n: ${n} }, text: "") { solved }`],
      ["first moves", 10_000, (n) => `solution(n: 256, first: ${n}) { nodes { number text } }`],
      ["last moves", 10_000, (n) => `solution(n: 256, last: ${n}) { text }`],
      ["sessions", 1_000, (n) => `viewer { sessions(first: ${n}) { nodes { id } } }`],
      [
        "entries",
        1_000,
        (n) => `session(id: "${game.id}") { history(last: ${n}) { nodes { at } } }`,
      ],
      ["students", 1_000, (n) => inClassroom(`students(first: ${n}) { nodes { id } }`)],
      [
        "rows of a report",
        1_000,
        (n) =>
          inClassroom(
            `report(assignmentId: "${assignmentId}") { progress(first: ${n}) { totalCount } }`,
          ),
      ],
    ])("%s stop at %i", (_, limit, field) =>
      expectLimit(limit, MAX_INT, (size) => ask(field, size)),
    );
  });

  test("makeMoves takes 10,000 moves", async () => {
    const { id } = await startGame(server, { n: 3 }, undefined, teacher.token);
    const query = `mutation ($moves: [MoveInput!]!) {
      makeMoves(sessionId: "${id}", moves: $moves) { entries { version kind disk from to optimal at } }
    }`;
    await expectLimit(10_000, 16_000, (size) => send(query, { moves: backAndForth(size) }));
    expectRefused(await send(query, { moves: backAndForth(150_000) }), "50,000 JSON values");
  });

  test("a peg's name takes 32 characters, and other names 200", async () => {
    const peg = "query ($name: String) { solution(n: 1, from: $name) { text } }";
    await expectLimit(32, 900_000, (size) => send(peg, { name: "🗼".repeat(size) }));
    const room = "mutation ($name: String!) { createClassroom(name: $name) { token } }";
    await expectLimit(200, 900_000, (size) => send(room, { name: "🗼".repeat(size) }));
  });

  test("a classroom takes 5,000 students", async () => {
    const query = `mutation ($csv: String!) {
      importRoster(classroomId: "${teacher.classroomId}", csv: $csv, dryRun: true) { rows { name } }
    }`;
    await expectLimit(5_000, 9_000, (size) => send(query, { csv: numbered(size).join("\n") }));
    expectRefused(await send(query, { csv: numbered(200_000).join("\n") }), "10,000 lines");
  });

  test("a classroom takes 200 assignments, and a teacher 200 classrooms", async () => {
    const { token, classroomId: id } = await lesson.open();
    const assignment = { title: "Homework", puzzle: { n: 3 } };
    const assign = (count: number) =>
      transport(
        `mutation ($assignment: AssignmentInput!) {
          ${aliases(count, `createAssignment(classroomId: "${id}", assignment: $assignment) { id }`)}
        }`,
        { assignment },
        token,
      );
    expect((await assign(200)).errors).toBeUndefined();
    expectRefused(await transport(ASSIGN, { id, assignment }, token), "200");

    for (let count = 1; count < 200; count++) await lesson.open(token);
    const another = 'mutation { createClassroom(name: "One more") { token } }';
    expectRefused(await transport(another, {}, token), "200");
  });

  test.each<[string, number, number, (size: number) => string]>([
    ["characters", 100_000, 4_000_000, (n) => "{ __typename }".padEnd(n)],
    ["lines", 3_000, 90_000, (n) => `${"\n".repeat(n - 1)}{ __typename }`],
    ["characters of a name", 100, 90_000, (n) => `{ ${"a".repeat(n)}: __typename }`],
    ["open brackets", 32, 3_000, (n) => `{ ${"...{".repeat(n - 1)} __typename ${"}".repeat(n)}`],
    ["selections", 1_000, 3_000, (n) => `{ ${aliases(n, "__typename")} }`],
    ["fields of an object", 50, 900, (n) => `{ viewer { ${aliases(n, "id")} } }`],
    ["repeats of a field", 25, 900, (n) => `{ ${"__typename ".repeat(n)} }`],
    [
      "levels",
      20,
      30,
      (n) => `{ __type(name: "Int") { ${"ofType { ".repeat(n - 2)} name ${"}".repeat(n)}`,
    ],
  ])("a query's %s stop at %i", (_, limit, farOver, query) =>
    expectLimit(limit, farOver, (size) => send(query(size))),
  );

  test("a query's tokens stop at 10,000", () => {
    const towers = (tokens: number) => `{ peg: "A", disks: [${"1 ".repeat(tokens - 30)}] }`;
    const query = (tokens: number) =>
      `{ __typename solution(n: 1, start: ${towers(tokens)}) @skip(if: true) { text } }`;
    return expectLimit(10_000, 40_000, (size) => send(query(size)));
  });

  test("fragments that double at each level are refused before they are spread", async () => {
    const fragments = repeat(
      18,
      (i) => `fragment F${i} on __Type { a: ofType { ...F${i + 1} } b: ofType { ...F${i + 1} } }`,
    );
    const query = `{ __type(name: "Int") { ...F0 } } ${fragments} fragment F18 on __Type { name }`;
    expectRefused(await send(query), "1,000 selections");
  });

  test("a fragment that spreads itself is an error", async () => {
    const { errors } = await send("{ ...F } fragment F on Query { ...F }");
    expect(errors?.[0].message).toBe('Cannot spread fragment "F" within itself.');
  });

  describe("cost", () => {
    const expectTooCostly = (result: Result) => {
      expectRefused(result, "1,000,000 points");
      expect(result.data).toBeUndefined();
    };

    test.each(["towers { peg disks }", "callStack { n from to via }"])(
      "of %s grows with the disks",
      async (fields) => {
        const query = `query ($n: Int!, $first: Int) { solution(n: $n, last: $first) { nodes { ...F } } }
          fragment F on Move { ${fields} }`;
        expect((await send(query, { n: 8, first: 5_000 })).errors).toBeUndefined();
        expect((await send(query, { n: 256, first: 250 })).errors).toBeUndefined();
        expectTooCostly(await send(query, { n: 256, first: 10_000 }));
      },
    );

    test("adds up over aliases", async () => {
      const pages = (count: number) =>
        send(`{ ${aliases(count, "solution(n: 20, first: 10000) { text }")} }`);
      expect((await pages(9)).errors).toBeUndefined();
      for (const count of [10, 400]) expectTooCostly(await pages(count));
    });

    test("counts a large variable for each field that reads it", async () => {
      const query = (count: number) =>
        `query ($after: String) { ${aliases(count, "solution(n: 1, after: $after) { text }")} }`;
      const after = "0".repeat(3 * MIB);
      expect((await send(query(1), { after })).errors).toBeUndefined();
      expectTooCostly(await send(query(300), { after }));
    });

    test("of a stored list is that of the rows it has", async () => {
      const query = (id: string) =>
        `{ session(id: "${id}") { ${aliases(20, "history(first: 1000) { nodes { towers { disks } } }")} } }`;
      const { id } = await startGame(server, { n: 3 }, undefined, teacher.token);
      expect((await send(query(id))).errors).toBeUndefined();
      expectTooCostly(await send(query(game.id)));
    });

    test("of a mutation is known before it writes", async () => {
      const fresh = await startGame(server, { n: 3 }, undefined, teacher.token);
      const query = `mutation { makeMove(sessionId: "${fresh.id}", move: { from: "A", to: "C" }) {
        session { ${aliases(20, "history(first: 1000) { nodes { towers { disks } } }")} }
      } }`;
      expectTooCostly(await send(query));
      expect((await fresh.read()).version).toBe(0);
    });
  });
});

describe("lists inside lists stop at 25,000 rows", () => {
  let student;
  beforeAll(async () => {
    const room = await lesson.open();
    [student] = await lesson.enrol(room, ["Student 1"]);
    for (let count = 0; count < 170; count++) {
      await lesson.attempt(student, await lesson.assign(room), "AB BA ".repeat(75).trim());
    }
  });

  test.each([
    "history(first: 1000) { nodes { version } }",
    "student { attempts(first: 1000) { nodes { version } } }",
    "student { progress { late } }",
  ])("%s", async (list) => {
    const ask = (first: number) =>
      server.send(
        `{ viewer { sessions(first: ${first}) { nodes { ${list} } } } }`,
        {},
        student.token,
      );
    expect((await ask(100)).errors).toBeUndefined();
    const refused = await ask(170);
    expectRefused(refused, "25,000 rows");
    expect(refused.data).toBeUndefined();
  });
});

describe("a request takes 4 MiB", () => {
  const payload = { query: "{ __typename }" };

  test("over HTTP", async () => {
    const ask = (bytes: number) => post(server.url, JSON.stringify(payload).padEnd(bytes));
    expect((await ask(4 * MIB)).data).toEqual({ __typename: "Query" });
    for (const bytes of [4 * MIB + 1, 64 * MIB]) {
      const response = await ask(bytes);
      expect(response.status).toBe(413);
      expectRefused(response, "4 MiB");
    }
  });

  test("over HTTP without a stated length", async () => {
    const body = new Blob([" ".repeat(16 * MIB)]).stream();
    const headers = { "content-type": "application/json" };
    const request = { method: "POST", headers, body, duplex: "half" };
    expectRefused(JSON.parse(await (await fetch(server.url, request)).text()), "4 MiB");
  });

  test.each([4 * MIB + 1, 64 * MIB])("over a WebSocket, not %i bytes", async (bytes) => {
    const { socket, messages, closed } = await openInitialised(server.url);
    const message = JSON.stringify({ type: "subscribe", id: "1", payload });
    socket.send(message.padEnd(4 * MIB));
    socket.once("message", () => socket.send(message.padEnd(bytes)));
    expect(await closed).toEqual({
      code: 1009,
      reason: "LIMIT_EXCEEDED: At most 4 MiB fit in one request.",
    });
    expect(messages[0].payload).toEqual({ data: { __typename: "Query" } });
  });
});

test.each(["{},", "[", '"\\\\",'])("4 MiB of %s are refused unparsed", async (unit) => {
  expectRefused(await post(server.url, `[${unit.repeat(800_000)}`), "50,000 JSON values");
});

test("commas and brackets inside a string are no JSON values", async () => {
  const query =
    "query ($text: String!) { checkSolution(puzzle: { n: 1 }, text: $text) { solved } }";
  const text = `${'",[{'.repeat(60_000)}\nA -> C`;
  expect(await server.data(query, { text })).toEqual({ checkSolution: { solved: true } });
});

test("a subscription is held to the same limits", async () => {
  const query = `subscription { sessionUpdated(id: "${game.id}") {
    ${aliases(20, "history(first: 1000) { nodes { towers { disks } } }")}
  } }`;
  const results = server.subscribe(query, {}, teacher.token);
  expectRefused((await results.next()).value, "1,000,000 points");
  expect((await results.next()).done).toBe(true);
});
