import { expect, test } from "@jest/globals";
import { useApi } from "../support/api.ts";
import { startGame } from "../support/game.ts";
import { movesOf, numbered, PLAY, REMOVE, ROUNDABOUT, schoolOn, START } from "./school.ts";
import type { Student, Teacher } from "./school.ts";

const api = useApi();
const school = schoolOn(api);

/** Every row of every table, so that a table added later is covered too. */
async function everyRow(): Promise<string[]> {
  const { prisma } = api.database;
  const tables = await prisma.$queryRaw<any[]>`
    SELECT tablename::text AS name FROM pg_tables WHERE schemaname = 'public'`;
  const selects = tables.map(({ name }) => `SELECT '${name} ' || t::text AS row FROM "${name}" t`);
  const rows = await prisma.$queryRawUnsafe<any[]>(selects.join(" UNION ALL "));
  return rows.map(({ row }) => row).sort();
}

/** Leaves a row in every table that can hold one about a student. */
async function work(student: Student, assignment: string, mistake: string) {
  await school.attempt(student, assignment, ROUNDABOUT);
  await school.attempt(student, assignment, mistake);
}

async function fill(teacher: Teacher) {
  const [student] = await school.enrol(teacher, ["Name,ID", "Ada,007"]);
  await work(student, await school.assign(teacher), "BC");
  await (await startGame(api, { n: 3 }, null, student.token)).move("AB");
}

test("erasing a student leaves the database as it was before they joined", async () => {
  const teacher = await school.open();
  const assignment = await school.assign(teacher);
  await work(await school.join(teacher, "Bo"), assignment, "AA");
  const before = await everyRow();

  const [ada] = await school.enrol(teacher, ["Name,ID", "Ada,007"]);
  await work(ada, assignment, "BC");
  await (await startGame(api, { n: 3 }, null, ada.token)).move("AB");
  const added = (await everyRow()).filter((row) => !before.includes(row));
  expect(new Set(added.map((row) => row.split(" ")[0]))).toEqual(
    new Set(["Account", "HistoryEntry", "Mistake", "MistakeTally", "Session", "Student"]),
  );

  await api.data(REMOVE, { id: ada.id }, teacher.token);
  expect(await everyRow()).toEqual(before);
  expect(await api.errorCode("{ viewer { id } }", {}, ada.token)).toBe("UNAUTHENTICATED");
});

test("erasing an assignment takes its attempts and nothing else", async () => {
  const teacher = await school.open();
  const student = await school.join(teacher, "Ada");
  await work(student, await school.assign(teacher), "AA");
  const before = await everyRow();
  const id = await school.assign(teacher);
  await work(student, id, "AA");
  await api.data(`mutation { deleteAssignment(id: "${id}") }`, {}, teacher.token);
  expect(await everyRow()).toEqual(before);
});

test("erasing a classroom takes its students with all their work", async () => {
  const first = await school.open();
  await fill(first);
  const before = await everyRow();
  const second = await school.open(first.token);
  await fill(second);
  await api.data(`mutation { deleteClassroom(id: "${second.classroomId}") }`, {}, first.token);
  expect(await everyRow()).toEqual(before);
});

test("erasing a teacher takes their classrooms", async () => {
  const before = await everyRow();
  const teacher = await school.open();
  await fill(teacher);
  await api.data("mutation { deleteAccount }", {}, teacher.token);
  expect(await everyRow()).toEqual(before);
});

test("students erased in mid-move get a coded error, leave no row and stop nobody else", async () => {
  const teacher = await school.open();
  const assignment = await school.assign(teacher, { puzzle: { n: 3 } });
  const stayer = await school.join(teacher, "Bo");
  const stayersAttempt = await school.start(stayer, assignment);
  const leavers = await school.enrol(teacher, numbered(8));
  const attempts = await Promise.all(leavers.map((student) => school.start(student, assignment)));
  const moves = movesOf("AB BC CA");

  const playUntilRefused = async ({ token }: Student, id: string) => {
    for (;;) {
      const code = await api.errorCode(PLAY, { id, moves }, token);
      if (code) return code;
    }
  };
  const playing = Promise.all(leavers.map((student, i) => playUntilRefused(student, attempts[i])));
  for (const { id } of leavers) {
    await Promise.all([
      api.data(REMOVE, { id }, teacher.token),
      school.play(stayer, stayersAttempt, "AB BC CA"),
    ]);
  }

  for (const code of await playing) expect(code).toMatch(/^(UNAUTHENTICATED|NOT_FOUND)$/);
  const gone = new RegExp([...attempts, ...leavers.map(({ id }) => id)].join("|"));
  expect((await everyRow()).filter((row) => gone.test(row))).toEqual([]);
  const fields = "commonMistakes { studentCount } progress { nodes { latest { version } } }";
  expect(await school.report(teacher, assignment, fields)).toEqual({
    commonMistakes: Array(2).fill({ studentCount: 1 }),
    progress: { nodes: [{ latest: { version: 24 } }] },
  });
});

test("joins and first attempts that race with erasing the classroom leave nothing", async () => {
  const { token } = await school.open();
  const before = await everyRow();
  for (let round = 0; round < 5; round++) {
    const teacher = await school.open(token);
    const id = await school.assign(teacher);
    const students = await school.enrol(teacher, numbered(4));
    const [, ...outcomes] = await Promise.all([
      api.data(`mutation { deleteClassroom(id: "${teacher.classroomId}") }`, {}, token),
      ...students.map((student) => api.errorCode(START, { id }, student.token)),
      school.join(teacher, "Ada").then(() => undefined, String),
    ]);
    for (const outcome of outcomes)
      expect(outcome ?? "ok").toMatch(/^ok|UNAUTHENTICATED|NOT_FOUND/);
  }
  expect(await everyRow()).toEqual(before);
});
