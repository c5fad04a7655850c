import { expect, test } from "@jest/globals";
import { useApi } from "../support/api.ts";
import { numbered, schoolOn, type Teacher } from "./school.ts";

const api = useApi();
const school = schoolOn(api);

const ROSTER = "Name,ID\nAda Ray,007\nBo Li,008\n";

const enrolled = async (teacher: Teacher) => {
  const { students } = await school.classroom(teacher, "students { nodes { name externalId } }");
  return students.nodes.map(({ name, externalId }) => `${name} (${externalId})`);
};

test("an import gives each new student a token that works, and a second adds nobody", async () => {
  const teacher = await school.open();
  const [ada] = await school.importRoster(teacher, ROSTER);
  expect(ada).toMatchObject({ line: 2, externalId: "007", alreadyEnrolled: false, problem: null });
  const { viewer } = await api.data("{ viewer { student { id name } } }", {}, ada.enrolment.token);
  expect(viewer.student).toEqual(ada.enrolment.student);

  expect(await school.importRoster(teacher, ROSTER)).toMatchObject(
    Array(2).fill({ alreadyEnrolled: true, enrolment: null }),
  );
  expect(await enrolled(teacher)).toEqual(["Ada Ray (007)", "Bo Li (008)"]);
});

test("a student who joined by code gets their id, after a dry run that changes nothing", async () => {
  const teacher = await school.open();
  await school.join(teacher, "ada ray");
  expect(await school.importRoster(teacher, ROSTER, true)).toMatchObject([
    { alreadyEnrolled: true, enrolment: null },
    { alreadyEnrolled: false, enrolment: null },
  ]);
  expect(await enrolled(teacher)).toEqual(["ada ray (null)"]);
  await school.importRoster(teacher, ROSTER);
  expect(await enrolled(teacher)).toEqual(["ada ray (007)", "Bo Li (008)"]);
});

test("a row that fits two students is left out, and the rest go in", async () => {
  const teacher = await school.open();
  await school.importRoster(teacher, "Name,ID\nSam,1\nSam,2");
  expect(await school.importRoster(teacher, "Sam\nBo")).toMatchObject([
    { problem: expect.stringContaining("fits 2 students"), enrolment: null },
    { problem: null, enrolment: { student: { name: "Bo" } } },
  ]);
});

test.each([
  ['"Cy,009', /Line 4 opens a quotation mark.*BAD_USER_INPUT/],
  [`${"x".repeat(201)},009`, /name on line 4 can have at most 200.*LIMIT_EXCEEDED/],
  [`Cy,${"9".repeat(201)}`, /id on line 4 can have at most 200.*LIMIT_EXCEEDED/],
])("a line that cannot be read adds nobody: %#", async (line, message) => {
  const teacher = await school.open();
  await expect(school.importRoster(teacher, ROSTER + line)).rejects.toThrow(message);
  expect(await enrolled(teacher)).toEqual([]);
});

test("racing imports enrol each student once", async () => {
  const teacher = await school.open();
  const imports = await Promise.all([1, 2, 3, 4].map(() => school.importRoster(teacher, ROSTER)));
  expect(imports.flat().filter((row) => row.enrolment)).toHaveLength(2);
  expect(await enrolled(teacher)).toHaveLength(2);
});

test("a full class is imported in one request, and has its tokens reset in another", async () => {
  const teacher = await school.open();
  const ids = (await school.enrol(teacher, numbered(5_000))).map(({ id }) => id);
  const { resetStudentTokens } = await api.data(
    "mutation ($ids: [ID!]!) { resetStudentTokens(studentIds: $ids) { token student { id name } } }",
    { ids },
    teacher.token,
  );
  expect(new Set(resetStudentTokens.map(({ token }) => token)).size).toBe(5_000);
});
