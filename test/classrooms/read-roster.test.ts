import { readFileSync } from "node:fs";
import { describe, expect, test } from "@jest/globals";
import { stringify } from "csv-stringify/sync";
import fc from "fast-check";
import { readRoster } from "../../src/classrooms/rosters/read-roster.ts";

const fixture = (file: string) =>
  readFileSync(new URL(`fixtures/${file}`, import.meta.url), "utf8");

/** The students in `text`, each as "Name" or "Name (id)". */
const read = async (text: string) =>
  (await readRoster(text)).map(({ name, externalId }) =>
    externalId === null ? name : `${name} (${externalId})`,
  );

const SAMPLES = {
  "names.txt": ["Zoë Marchetti", "Tunde Okafor", "李 明"],
  "moodle.csv": ["Zoë Marchetti (s101)", "Tunde Okafor (s102)"],
  "canvas.csv": ["Marchetti, Zoë (s101)", "Okafor, Tunde (s102)"],
  "excel-semicolons.csv": ["Zoë Marchetti (zoe@example.org)", "Tunde Okafor (tunde@example.org)"],
  "same-name.csv": ["Sam Lee (sam1@example.org)", "Sam Lee (sam2@example.org)"],
};

const SAVED_AGAIN: Record<string, (text: string) => string> = {
  "as it is": (text) => text,
  "with Windows line ends": (text) => text.replace(/\r?\n/g, "\r\n"),
  "with old Mac line ends": (text) => text.replace(/\r?\n/g, "\r"),
  "with mixed line ends": (text) => text.replace(/\r?\n/, "\r"),
  "with no last line end": (text) => text.trimEnd(),
  "with a byte order mark": (text) => `\uFEFF${text}`,
  "with blank lines": (text) => text.replaceAll("\n", "\n  \n"),
  "with trailing spaces": (text) => text.replace(/\r?\n/g, " \n"),
  "with accents as separate characters": (text) => text.normalize("NFD"),
  "with no-break spaces": (text) => text.replaceAll(" ", "\u00A0"),
  "inside a code fence": (text) => "```csv\n" + text + "```\n",
};

describe.each(Object.entries(SAMPLES))("%s", (file, students) => {
  test.each(Object.entries(SAVED_AGAIN))("is read %s", async (_, change) => {
    expect(await read(change(fixture(file)))).toEqual(students);
  });
});

test("a row knows the line on which it starts", async () => {
  const rows = await readRoster('Class 7B\n\nName,Notes\nAda,"one\r\ntwo"\n\nBo,\n');
  expect(rows.map((row) => row.line)).toEqual([4, 7]);
});

test.each([
  ["family names first", "Lee, Sam\nde la Cruz, Ana\nBo", ["Lee, Sam", "de la Cruz, Ana", "Bo"]],
  ["family names first under a heading", "Name\nGarcía López, Ana", ["García López, Ana"]],
  ["a quoted list", '"Lee, Sam"\n"Ray, Bo"', ["Lee, Sam", "Ray, Bo"]],
  ["a numbered or bulleted list", "1. Ada Ray\n2) Bo\n- Cy\n• Di", ["Ada Ray", "Bo", "Cy", "Di"]],
  ["a list with trailing commas", "Ada Ray,\nBo Li,\nCy", ["Ada Ray", "Bo Li", "Cy"]],
  ["participant codes", "P01\n002", ["P01", "002"]],
  ["nicknames in quotes", 'Robert "Bo" Li\n"Cy" Ray', ['Robert "Bo" Li', '"Cy" Ray']],
  ["addresses from a mail program", "Ada Ray <ada@example.org>", ["Ada Ray (ada@example.org)"]],
  ["pasted names and addresses", "Ada Ray\ta@x.org\nBo\t", ["Ada Ray (a@x.org)", "Bo"]],
  ["pasted ids and names", "007\tAda Ray\n012\tBo Li", ["Ada Ray (007)", "Bo Li (012)"]],
  ["pasted given and family names", "Ada\tRay\nBo\tvan Dam", ["Ada Ray", "Bo van Dam"]],
  ["pasted row numbers and marks", "1\tAda Ray\t100\n2\tBo Li\t95.5", ["Ada Ray", "Bo Li"]],
  ["pasted classes", "Ada Ray\t10B\nBo Li\t10C", ["Ada Ray", "Bo Li"]],
  ["an empty first cell", "ID\tName\n\tAda\n7\tBo", ["Ada", "Bo (7)"]],
  ["a Markdown table", "| Name | ID |\n|---|---|\n| Ada | 01 |", ["Ada (01)"]],
  ["Excel's separator line", "sep=;\nName;ID\nLee, Sam;01", ["Lee, Sam (01)"]],
  ["export details", "Course,Maths\nTeacher,Ms Ray\nName,Email\nAda,a@x.org", ["Ada (a@x.org)"]],
  ["a row of group names", "Student,,Contact\nFirst,Last,Email\nAda,Ray,", ["Ada Ray"]],
  ["German headings", "Name;Vorname;E-Mail-Adresse\nRay;Ada;a@x.org", ["Ada Ray (a@x.org)"]],
  ["French headings", "Prénom;Nom\nAda;Ray", ["Ada Ray"]],
  ["Name beside Surname", "Name,Surname\nAda,Ray", ["Ada Ray"]],
  ["whole names beside given names", "Full name,First name\nAda Ray,Ada", ["Ada Ray"]],
  ["headings in code style", "student_id,lastName,firstName\n01,Ray,Ada", ["Ada Ray (01)"]],
  ["protected ids", 'Name,ID\nA,="007"\nB,\'008\nC,9.0', ["A (007)", "B (008)", "C (9)"]],
  ["missing ids", "Name,ID,Email\nA,n/a,a@x.org\nB,-,\nC", ["A (a@x.org)", "B", "C"]],
  ["staff", "Name,Role\nAda,Student\nMs Ray,Teacher\nMr Li,TA\nBo,Student", ["Ada", "Bo"]],
  ["two classes pasted together", "Name,ID\nAda,1\nName,ID\nBo,2", ["Ada (1)", "Bo (2)"]],
  ["a total", "Name,ID\nAda,1\nTotal,1", ["Ada (1)"]],
  [
    "Canvas's extra rows",
    'Student,ID,SIS User ID,Section,Quiz\n,,,,Manual Posting\n  Points Possible,,,,9\n"Li, Bo",12,,7B,\n"Student, Test",99,,7B,',
    ["Li, Bo (12)"],
  ],
  [
    "Google Classroom's extra rows",
    "Last Name,First Name,Email Address,Quiz\nDate,,,Jan 4\nPoints,,,100\nClass average,,,80\nDate,Aki,a@x.org,80",
    ["Aki Date (a@x.org)"],
  ],
  [
    "Canvas's split names",
    "LastName,FirstName,ID,SIS User ID,Section\nPoints Possible,,,,\nLi,Bo,12,007,7B\nStudent,Test,99,,7B",
    ["Bo Li (007)"],
  ],
  [
    "Canvas's class roster",
    "Student Name,Student ID,Student SIS ID,Email,Section Name\nBo Li,12,007,b@x.org,7B",
    ["Bo Li (007)"],
  ],
  [
    "Canvas's People page",
    "\tName\tLogin ID\tSIS ID\tSection\tRole\n\tBo Li\tbli\t007\t7B\tStudent\n\tMs Ray\tray\tt1\t7B\tTeacher",
    ["Bo Li (007)"],
  ],
  [
    "Moodle's grade export",
    '"First name","Last name","ID number",Institution,"Email address","Quiz: Disks (Real)","Last downloaded from this course"\nBo,Li,,,b@x.org,-,1798000000',
    ["Bo Li (b@x.org)"],
  ],
  [
    "Moodle's grading worksheet",
    'Identifier,"Full name","Email address",Status\n"Participant 7","Bo Li",b@x.org,"No submission"',
    ["Bo Li (b@x.org)"],
  ],
  ["an assignment called Quiz@home", "Name,Quiz@home\nAda,5", ["Ada"]],
])("a roster with %s is read", async (_, text, students) => {
  expect(await read(text)).toEqual(students);
});

test.each([
  ["Windows-1252 read as UTF-8", fixture("windows-1252.csv"), /^Line 2 .* wrong encoding/],
  ["UTF-16 read as UTF-8", "N\0a\0m\0e\0", /^Line 1 .* wrong encoding/],
  ["UTF-8 read as Latin-1", "Ada\nZoÃ«", /^Line 2 .* wrong encoding/],
  ["nothing", " \n,,\n", /empty/],
  ["only headings", "\nName,Email\n", /^Line 2 has headings, but no student/],
  ["an unclosed quote", 'Name,ID\nAda,1\n\n"Bo,2\nCy,3', /^Line 4 opens a quotation mark/],
  ["a quote that swallows a row", 'Name,Note\nAda,"x\nBo,"y"', /^Line 2 opens a quotation mark/],
  ["an unquoted comma", "Name,ID\nAda,1\nLee, Sam,2", /^Line 3 has 3 cells, but line 1 has 2/],
  ["an unquoted comma before a gap", "Name,ID\nAda,1\nLee, Sam,", /^Line 3 has 3 cells/],
  ["several names on a line", "Ada, Bo, Cy", /^Line 1 .* unclear which hold the name/],
  ["two whole names on a line", "Ada Ray, Bo Li", /unclear which hold the name/],
  ["unlabelled groups", "Ada\tRed\nBo\tRed\nCy\tBlue\nDi\tBlue", /unclear which hold the name/],
  ["unlabelled roles", "Ada Ray\tStudent\nBo Li\tStudent", /unclear which hold the name/],
  ["unknown headings", "Nimi;Sähköposti\nAda;a@x.org", /unclear which hold the name/],
  ["addresses only", "a@x.org\nb@x.org", /^Line 1 has an e-mail address where the name/],
  ["a change of separator", "Name,Email\nAda;a@x.org", /^Line 2 has an e-mail address where/],
  ["an id without a name", "Name,ID\n,7", /^Line 2 has an id but no name/],
  ["a rounded id", "Name,ID\nAda,1.23457E+11", /^Line 2 has the id 1.23457E\+11/],
  ["two columns of names", "Name,Name\nAda,Ms Ray", /^Line 1 has two columns headed/],
  ["headings sorted among the rows", "Ada,s1\nName,ID\nZoë,s2", /^Line 1 stands above/],
  ["a second table", "Name,ID,Email\nAda,1,\nName,Email\nBo,b@x.org", /^Line 3 starts a table/],
  [
    "titles but no headings",
    "7B,,,Jan 4\nOPEN CLASSROOM,,,100\nClass average,,,80\nRay,Ada,a@x.org,80",
    /unclear which hold the name/,
  ],
  ["a control character", "Ada\nB\u001Bo", /line 2/],
])("a roster with %s is refused with the cause", async (_, text, message) => {
  await expect(readRoster(text)).rejects.toMatchObject({
    code: "BAD_USER_INPUT",
    message: expect.stringMatching(message),
  });
});

test("5,000 students are read, and one more is refused", async () => {
  const names = Array.from({ length: 5_000 }, (_, i) => `Student ${i}`).join("\n");
  expect(await readRoster(names + "\n;;".repeat(100_000))).toHaveLength(5_000);
  await expect(readRoster(`${names}\nAda`)).rejects.toMatchObject({
    code: "LIMIT_EXCEEDED",
    message: expect.stringContaining("5,000"),
  });
});

test.each(["a", "a\n", "a,", '"', "a@", "<a", "\n", " "])("a megabyte of %j is refused", (unit) =>
  expect(readRoster(unit.repeat(2 ** 20 / unit.length))).rejects.toMatchObject({
    code: expect.stringMatching(/BAD_USER_INPUT|LIMIT_EXCEEDED/),
  }),
);

test("a table is read back whatever its separator, quoting, column order and title", () => {
  const word = fc.constantFrom("Zoë", "O'Neil", "李", "Lee, Jr", 'Bo "B" Li', "a;b", "Ås", "x|y");
  return fc.assert(
    fc.asyncProperty(
      fc.array(fc.record({ given: word, family: word, note: fc.string() }), { minLength: 1 }),
      fc.shuffledSubarray(["given", "family", "id", "note"], { minLength: 4 }),
      fc.constantFrom(",", ";", "\t"),
      fc.boolean(),
      fc.constantFrom("", "Class 7B, autumn\n\n"),
      async (people, columns, delimiter, quoted, title) => {
        const headings = { given: "FIRST NAME", family: "Surname", id: "Student ID", note: "Note" };
        const rows = people.map((person, i) => ({ ...person, id: `00${i}` }));
        const text = title + stringify([headings, ...rows], { columns, delimiter, quoted });
        expect(await read(text)).toEqual(rows.map((r) => `${r.given} ${r.family} (${r.id})`));
      },
    ),
    { seed: 1, numRuns: 300 },
  );
});

test("any text gives clean names in line order, or a coded error", () => {
  const piece = fc.oneof(
    fc.constantFrom(",", ";", "\t", '"', "\n", "\n", "\r", " ", "Name", "ID", "Ada", "a@x.org"),
    fc.string({ unit: "binary", maxLength: 2 }),
  );
  return fc.assert(
    fc.asyncProperty(fc.array(piece, { maxLength: 30, size: "max" }), async (pieces) => {
      const rows = await readRoster(pieces.join("")).catch((error) => {
        expect(error.code).toBe("BAD_USER_INPUT");
        expect(error.message).toMatch(/empty|line [1-9]/i);
        return [];
      });
      rows.forEach((row, i) => {
        expect(row.name).toMatch(/^\P{Cc}+$/u);
        expect(row.line).toBeGreaterThan(rows[i - 1]?.line ?? 0);
      });
    }),
    { seed: 2, numRuns: 2_000 },
  );
});
