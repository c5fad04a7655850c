import { expect, test } from "@jest/globals";
import { parse } from "csv-parse/sync";
import { useApi } from "../support/api.ts";
import { stopClock } from "./clock.ts";
import { numbered, ROUNDABOUT, schoolOn } from "./school.ts";

const api = useApi();
const school = schoolOn(api);

const cells = (csv: string): string[][] => parse(csv, { bom: true });

test("both files are UTF-8 with a mark, and begin each row with the same identity", async () => {
  const clock = stopClock("2030-01-07T09:00:00Z");
  const teacher = await school.open();
  const [zoe, lee] = await school.enrol(teacher, ["Name;ID", "Zoë;007", 'Lee, "Sam";', "李;9"]);
  const id = await school.assign(teacher, { title: "Two, quickly" });
  await school.assign(teacher, { title: "Later" });
  const attempt = await school.start(zoe, id);
  await school.start(lee, id);
  clock.advance(1.5);
  await school.play(zoe, attempt, "AA");
  clock.advance(1);
  await school.play(zoe, attempt, ROUNDABOUT);

  const { gradebookCsv } = await school.classroom(teacher, "gradebookCsv");
  expect(gradebookCsv.split("\r\n")).toEqual([
    '\uFEFF"Name","External ID","Two, quickly","Later"',
    '"Lee, ""Sam""",,0,',
    '"Zoë","007",75,',
    '"李","9",,',
    "",
  ]);
  const { attemptsCsv } = await school.report(teacher, id, "attemptsCsv");
  expect(attemptsCsv.split("\r\n")).toEqual([
    expect.stringMatching(/^\uFEFF"Name","External ID","Attempt",/),
    '"Lee, ""Sam""",,1,"IN_PROGRESS",2030-01-07 09:00:00,,,,,,,0,3,,0,0,0,0',
    '"Zoë","007",1,"SOLVED",2030-01-07 09:00:00,2030-01-07 09:00:02,0,75,2.5,2.5,0.625,4,3,1,1,1,0,0',
    "",
  ]);
});

test.each(["=1+1", "+1", "-1", "@SUM(A1)", "＝1+1"])(
  "%s is escaped as a name, an id and a title, and both files import again",
  async (text) => {
    const teacher = await school.open();
    const [student] = await school.enrol(teacher, ["Name,ID", `${text},${text}`]);
    const id = await school.assign(teacher, { title: text });
    await school.start(student, id);
    const { gradebookCsv } = await school.classroom(teacher, "gradebookCsv");
    const { attemptsCsv } = await school.report(teacher, id, "attemptsCsv");

    expect(cells(gradebookCsv)[0][2]).toBe(`'${text}`);
    for (const csv of [gradebookCsv, attemptsCsv]) {
      expect(cells(csv)[1].slice(0, 2)).toEqual([`'${text}`, `'${text}`]);
      expect(await school.importRoster(teacher, csv)).toMatchObject([
        { name: text, externalId: text, alreadyEnrolled: true },
      ]);
    }
  },
);

test("an export longer than one batch has every attempt once, in order", async () => {
  const teacher = await school.open();
  const students = await school.enrol(teacher, numbered(3));
  const id = await school.assign(teacher);
  const { session } = api.database.prisma;
  for (const student of students) {
    const attempt = await school.attempt(student, id, ROUNDABOUT);
    const first = await session.findUniqueOrThrow({ where: { id: attempt }, omit: { id: true } });
    await session.createMany({
      data: Array.from({ length: 699 }, (_, i) => ({ ...first, attemptNumber: i + 2 })),
    });
  }
  const { attemptsCsv } = await school.report(teacher, id, "attemptsCsv");
  expect(
    cells(attemptsCsv)
      .slice(1)
      .map(([name, , number]) => `${name}: ${number}`),
  ).toEqual(
    students.flatMap(({ name }) => Array.from({ length: 700 }, (_, i) => `${name}: ${i + 1}`)),
  );
});
