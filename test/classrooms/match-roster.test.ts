import { expect, test } from "@jest/globals";
import fc from "fast-check";
import { matchRoster } from "../../src/classrooms/rosters/match-roster.ts";
import { personKey } from "../../src/classrooms/students/student-name.ts";

/** People are written "Name" or "Name#id". */
const person = (text: string) => {
  const [name = "", externalId = null] = text.split("#");
  return { name, externalId };
};

/** For each row: "new", the enrolled student it is, or its problem. */
const match = (rows: string[], enrolled: string[]) =>
  matchRoster(
    rows.map((row, i) => ({ line: i + 1, ...person(row) })),
    enrolled.map((id) => ({ id, ...person(id), nameKey: personKey(person(id).name) })),
  ).map(({ match }) =>
    match.kind === "new" ? "new" : match.kind === "enrolled" ? match.student.id : match.problem,
  );

const problem = (text: string) => expect.stringContaining(text);

test.each([
  ["an id wins over a name", ["Bo#S1"], ["Ada#s1", "Bo"], ["Ada#s1"]],
  ["a name matches in any case", ["ADA  ray#1"], ["Ada Ray"], ["Ada Ray"]],
  ["a name matches in either order", ["Ray, Ada"], ["Ada Ray#1"], ["Ada Ray#1"]],
  ["one name with two ids is two students", ["Sam#1", "Sam#2"], [], ["new", "new"]],
  ["a namesake with another id is new", ["Sam#2"], ["Sam#1"], ["new"]],
  ["an address does not contradict a number", ["Sam#s@x.org"], ["Sam#1"], ["Sam#1"]],
  ["a student matches one row only", ["Sam#s@x.org", "Sam#1"], ["Sam#1"], ["new", "Sam#1"]],
  ["a repeated id is left out", ["Ada#1", "Bo#1"], [], ["new", problem("Line 1 has the same id")]],
  ["a repeated name is left out", ["Sam", "sam"], [], ["new", problem("Line 1 has the same name")]],
  ["a name that fits two is left out", ["Sam"], ["Sam#1", "Sam#2"], [problem("fits 2 students")]],
  [
    "two rows that fit one student are left out",
    ["Sam#1", "Sam#2"],
    ["Sam"],
    [problem("2 rows could be theirs"), problem("2 rows could be theirs")],
  ],
])("%s", (_, rows, enrolled, outcomes) => {
  expect(match(rows, enrolled)).toEqual(outcomes);
});

test("importing any roster a second time adds nobody", () => {
  const row = fc
    .tuple(fc.constantFrom("Ada", "Bo"), fc.constantFrom("", "#1", "#2", "#a@x", "#b@x"))
    .map((parts) => parts.join(""));
  const imported = (enrolled: string[], rows: string[]) => {
    const outcomes = match(rows, enrolled);
    const withId = (student: string) => {
      const id = person(rows[outcomes.indexOf(student)] ?? "").externalId;
      return id && !student.includes("#") ? `${student}#${id}` : student;
    };
    return [...enrolled.map(withId), ...rows.filter((_, i) => outcomes[i] === "new")];
  };
  fc.assert(
    fc.property(fc.array(row, { maxLength: 4 }), fc.array(row, { maxLength: 4 }), (old, rows) => {
      expect(match(rows, imported(imported([], old), rows))).not.toContain("new");
    }),
    { seed: 3, numRuns: 5_000 },
  );
});
