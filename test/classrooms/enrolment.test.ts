import { expect, test } from "@jest/globals";
import { useApi } from "../support/api.ts";
import { JOIN, numbered, schoolOn, type Teacher } from "./school.ts";

const api = useApi();
const school = schoolOn(api);

const ME = "{ viewer { student { id name classroomName } } }";
const UPDATE = `mutation ($id: ID!, $name: String, $joinable: Boolean) {
  updateClassroom(id: $id, name: $name, joinable: $joinable) { name joinCode } }`;
const RENAME =
  "mutation ($id: ID!, $name: String!) { renameStudent(id: $id, name: $name) { name } }";
const RESET =
  "mutation ($ids: [ID!]!) { resetStudentTokens(studentIds: $ids) { token student { id } } }";

const tryJoin = async (code: string, name: string) =>
  (await api.errorCode(JOIN, { code, name })) ?? "joined";
const update = async ({ classroomId: id, token }: Teacher, changes: object) =>
  (await api.data(UPDATE, { id, ...changes }, token)).updateClassroom;

test("a student joins with the code as a child types it, and signs in with the token", async () => {
  const teacher = await school.open();
  const joinCode = teacher.joinCode.toLowerCase().replace(/..../, " $&-");
  const { id, token } = await school.join({ ...teacher, joinCode }, "  Zoe\u0308 ");
  expect((await api.data(ME, {}, token)).viewer.student).toEqual({
    id,
    name: "Zoë",
    classroomName: "7B",
  });
});

test.each([
  ["SAM  LEE", "NAME_TAKEN"],
  ["Lee, Sam", "NAME_TAKEN"],
  ["Sam\u200B Lee", "NAME_TAKEN"],
  [" ", "BAD_USER_INPUT"],
  ["\u200B", "BAD_USER_INPUT"],
  ["A\0", "BAD_USER_INPUT"],
  ["x".repeat(201), "LIMIT_EXCEEDED"],
  ["😀".repeat(200), "joined"],
  ["1 ".repeat(100), "joined"],
  ['\'); DROP TABLE "Student"; \\', "joined"],
])("beside Sam Lee, the name %j gives %s", async (name, outcome) => {
  const teacher = await school.open();
  await school.join(teacher, "Sam Lee");
  expect(await tryJoin(teacher.joinCode, name)).toBe(outcome);
});

test("a withdrawn or replaced code lets nobody in", async () => {
  const teacher = await school.open();
  const { joinCode: first } = teacher;
  expect(await update(teacher, {})).toEqual({ name: "7B", joinCode: first });
  expect(await update(teacher, { joinable: false, name: "8C" })).toEqual({
    name: "8C",
    joinCode: null,
  });
  expect(await tryJoin(first, "Ada")).toBe("NOT_FOUND");
  const { joinCode } = await update(teacher, { joinable: true });
  expect([await tryJoin(first, "Ada"), await tryJoin(joinCode, "Ada")]).toEqual([
    "NOT_FOUND",
    "joined",
  ]);
});

test("of racing joins with one name, one gets in", async () => {
  const { joinCode } = await school.open();
  const names = ["Ada", "ada", "ADA", "Ada ", "aDa", "Bo", "Cy"];
  const outcomes = await Promise.all(names.map((name) => tryJoin(joinCode, name)));
  expect(outcomes.sort()).toEqual([...Array(4).fill("NAME_TAKEN"), ...Array(3).fill("joined")]);
});

test("racing joins fill a classroom to 5,000 and no further", async () => {
  const teacher = await school.open();
  await school.enrol(teacher, numbered(4_998));
  const outcomes = await Promise.all([..."ABCDE"].map((name) => tryJoin(teacher.joinCode, name)));
  expect(outcomes.sort()).toEqual([...Array(3).fill("LIMIT_EXCEEDED"), "joined", "joined"]);
  await expect(school.importRoster(teacher, "Student 1\nZed")).rejects.toThrow("At most 5,000");
  expect(await school.importRoster(teacher, "Student 1")).toMatchObject([
    { alreadyEnrolled: true },
  ]);
});

test("racing requests give a teacher 200 classrooms and no more", async () => {
  const { token } = await school.open();
  const results = await Promise.allSettled(numbered(203).map(() => school.open(token)));
  const refusals = results.flatMap((result) => ("reason" in result ? result.reason.message : []));
  expect(refusals).toEqual(Array(4).fill(expect.stringContaining("At most 200 classrooms")));
});

test("a student can be renamed, but not to a classmate's name", async () => {
  const teacher = await school.open();
  const [{ id }] = await school.enrol(teacher, ["ada", "Bo"]);
  const rename = (name: string) => api.errorCode(RENAME, { id, name }, teacher.token);
  expect([await rename("Ada"), await rename("bo"), await rename("Zed")]).toEqual([
    undefined,
    "NAME_TAKEN",
    undefined,
  ]);
  expect((await school.classroom(teacher, "students { nodes { name } }")).students.nodes).toEqual([
    { name: "Bo" },
    { name: "Zed" },
  ]);
  expect(await tryJoin(teacher.joinCode, "Ada")).toBe("joined");
});

test("a reset token replaces the old one, even in a game under way", async () => {
  const teacher = await school.open();
  const [ada, bo] = await school.enrol(teacher, ["Ada", "Bo"]);
  const attempt = await school.attempt(ada, await school.assign(teacher), "AB");
  const ids = [bo.id, ada.id, bo.id];
  const { resetStudentTokens: renewed } = await api.data(RESET, { ids }, teacher.token);

  expect(renewed.map(({ student }) => student.id)).toEqual([bo.id, ada.id]);
  await expect(school.play(ada, attempt, "AC")).rejects.toThrow("UNAUTHENTICATED");
  const { session } = await school.play({ ...ada, token: renewed[1].token }, attempt, "AC");
  expect(session.version).toBe(2);
});

test("no token is reset if one of the students is someone else's", async () => {
  const teacher = await school.open();
  const mine = await school.join(teacher, "Ada");
  const theirs = await school.join(await school.open(), "Bo");
  expect(await api.errorCode(RESET, { ids: [mine.id, theirs.id] }, teacher.token)).toBe(
    "NOT_FOUND",
  );
  for (const { token } of [mine, theirs])
    expect(await api.errorCode(ME, {}, token)).toBeUndefined();
});

test.each([
  ["students", (page: string) => `list: students${page} { nodes { name } PAGE }`],
  [
    "progress",
    (page: string, id: string) =>
      `report(assignmentId: "${id}") { list: progress${page} { nodes { student { name } } PAGE } }`,
  ],
])("%s page by name, with no repeat or gap when the class changes", async (_, fieldsOf) => {
  const teacher = await school.open();
  await school.enrol(teacher, ["zoe", "Seat 10", "Émile", "Seat 9", "Ford", "李"]);
  const assignment = await school.assign(teacher);
  const page = async (after: string | null) => {
    const fields = fieldsOf(`(first: 3, after: ${JSON.stringify(after)})`, assignment);
    const found = await school.classroom(
      teacher,
      fields.replace("PAGE", "totalCount pageInfo { hasNextPage hasPreviousPage endCursor }"),
    );
    const { nodes, totalCount, pageInfo } = (found.report ?? found).list;
    return { names: nodes.map((node) => (node.student ?? node).name), totalCount, ...pageInfo };
  };

  const first = await page(null);
  await school.join(teacher, "Ada");
  expect([first, await page(first.endCursor)]).toMatchObject([
    {
      names: ["Émile", "Ford", "Seat 9"],
      totalCount: 6,
      hasPreviousPage: false,
      hasNextPage: true,
    },
    { names: ["Seat 10", "zoe", "李"], totalCount: 7, hasPreviousPage: true, hasNextPage: false },
  ]);
  await expect(page("7")).rejects.toThrow("BAD_USER_INPUT");
});
