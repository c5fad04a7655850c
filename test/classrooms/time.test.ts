import { expect, test } from "@jest/globals";
import { useApi } from "../support/api.ts";
import { stopClock } from "./clock.ts";
import { OPTIMAL, ROUNDABOUT, schoolOn } from "./school.ts";

const api = useApi();
const school = schoolOn(api);

async function lesson(fields?: object) {
  const clock = stopClock("2030-01-07T09:00:00Z");
  const teacher = await school.open();
  const student = await school.join(teacher, "Ada");
  const id = await school.assign(teacher, fields);
  const report = (fields: string) => school.report(teacher, id, fields);
  return { clock, teacher, student, id, report };
}

test("a deadline shows in every part of a report, with no write", async () => {
  const { clock, student, id, report } = await lesson({ rules: { timeLimitSeconds: 200 } });
  const attempt = await school.attempt(student, id, "AB");
  const fields = `inProgressCount unsolvedCount stuck { id } attemptsCsv
    progress(status: UNSOLVED) { totalCount nodes { latest { status finishedAt } student { progress { status } } } }`;
  const stored = () => api.database.prisma.session.findUnique({ where: { id: attempt } });
  const before = await stored();

  clock.advance(199);
  expect(await report(fields)).toMatchObject({
    inProgressCount: 1,
    stuck: [{}],
    progress: { nodes: [] },
  });
  clock.advance(1);
  const latest = { status: "OUT_OF_TIME", finishedAt: "2030-01-07T09:03:20.000Z" };
  expect(await report(fields)).toEqual({
    inProgressCount: 0,
    unsolvedCount: 1,
    stuck: [],
    attemptsCsv: expect.stringContaining('"OUT_OF_TIME",2030-01-07 09:00:00,2030-01-07 09:03:20'),
    progress: {
      totalCount: 1,
      nodes: [{ latest, student: { progress: [{ status: "UNSOLVED" }] } }],
    },
  });
  expect(await stored()).toEqual(before);
  expect(await school.start(student, id)).not.toBe(attempt);
});

test("a student is stuck after two minutes or ten entries with no new closest approach", async () => {
  const { clock, student, id, report } = await lesson();
  const isStuck = async () => (await report("stuck { id }")).stuck.length === 1;
  const attempt = await school.start(student, id);
  const stuckAfter = async (moves: string) => {
    await school.play(student, attempt, moves);
    return isStuck();
  };

  clock.advance(119);
  expect(await isStuck()).toBe(false);
  clock.advance(1);
  expect(await isStuck()).toBe(true);
  expect(await stuckAfter("AB")).toBe(false);
  expect(await stuckAfter(`${"BA AB ".repeat(4)}AA`)).toBe(false);
  expect(await stuckAfter("AA")).toBe(true);
  expect(await stuckAfter("AC")).toBe(false);
});

test("work on time beats better late work, until the due time is moved", async () => {
  const { clock, teacher, student, id, report } = await lesson({ dueAt: "2030-01-07T09:01:00Z" });
  const setDue = (dueAt: string | null) =>
    api.data(
      "mutation ($id: ID!, $dueAt: DateTime) { updateAssignment(id: $id, dueAt: $dueAt) { id } }",
      { id, dueAt },
      teacher.token,
    );
  const result = async () =>
    (await report("progress { nodes { score late best { id } } }")).progress.nodes[0];

  clock.advance(60);
  const onTime = await school.attempt(student, id, ROUNDABOUT);
  clock.advance(1);
  const perfect = await school.attempt(student, id, OPTIMAL);
  await school.attempt(student, id, OPTIMAL);

  expect(await result()).toEqual({ score: 75, late: false, best: { id: onTime } });
  await setDue(null);
  expect(await result()).toEqual({ score: 100, late: false, best: { id: perfect } });
  await setDue("2030-01-07T09:00:00Z");
  expect(await result()).toEqual({ score: 100, late: true, best: { id: perfect } });
});

test("times hold on a database whose time zone is not UTC", async () => {
  const [{ name }] = await api.database.prisma.$queryRaw<
    any[]
  >`SELECT current_database()::text AS name`;
  await api.database.prisma.$executeRawUnsafe(
    `ALTER DATABASE ${name} SET timezone = 'Asia/Kathmandu'`,
  );
  await api.restart();

  const dueAt = "2030-01-07T09:00:30.000Z";
  const { clock, student, id, report } = await lesson({ dueAt, rules: { timeLimitSeconds: 60 } });
  const attempt = await school.attempt(student, id, "AB");
  expect(await report("inProgressCount stuck { id }")).toEqual({ inProgressCount: 1, stuck: [] });
  clock.advance(31);
  await school.play(student, attempt, "AC BC");

  const fields =
    "assignment { dueAt } medianSeconds progress { nodes { late best { finishedAt } } }";
  expect(await report(fields)).toEqual({
    assignment: { dueAt },
    medianSeconds: 31,
    progress: { nodes: [{ late: true, best: { finishedAt: "2030-01-07T09:00:31.000Z" } }] },
  });
  // A shift on writing could cancel one on reading, so look at what is stored.
  const stored = await api.database.prisma.$queryRaw`
    SELECT s."startedAt"::text, s."finishedAt"::text, a."dueAt"::text
    FROM "Session" s JOIN "Assignment" a ON a.id = s."assignmentId" WHERE s.id = ${attempt}::uuid`;
  expect(stored).toEqual([
    {
      startedAt: "2030-01-07 09:00:00",
      finishedAt: "2030-01-07 09:00:31",
      dueAt: "2030-01-07 09:00:30",
    },
  ]);
});
