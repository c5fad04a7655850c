import type { School } from "./fixtures.ts";

const SHORTEST = "AB AC BC AB CA CB AB AC BC BA CA BC AB AC BC";
const firstMoves = (count: number) => SHORTEST.split(" ").slice(0, count).join(" ");

/** Each student's attempts, in order. Those who are left out have not started. */
const ATTEMPTS = [
  [SHORTEST],
  [firstMoves(9)],
  [`AC CB ${SHORTEST.slice(3)}`],
  [firstMoves(5)],
  ["AB AB", "AC AB CA AC CA AC CB BC CA AB BC CB BA AC"],
  [SHORTEST],
  [`${firstMoves(3)} CA AC CB BC CA AC ${SHORTEST.slice(9)}`],
  [firstMoves(12)],
  [`${firstMoves(4)} CA AC CA AC BC CB BA AB BC CB BC`],
  [`AC CB ${SHORTEST.slice(3)}`],
  [firstMoves(7)],
];

/** A class of twelve in the middle of a lesson. */
export async function seedLesson(school: School) {
  const teacher = await school.open();
  const names = Array.from({ length: 12 }, (_, i) => `Student ${String(i + 1).padStart(2, "0")}`);
  const students = await school.enrol(teacher, names);
  const assignmentId = await school.assign(teacher, { title: "Four disks", puzzle: { n: 4 } });
  await school.assign(teacher, {
    title: "Spread them out",
    puzzle: { n: 3, goal: ["A", "B", "C"].map((peg, index) => ({ peg, disks: [index + 1] })) },
    rules: { timeLimitSeconds: 600, hintsAllowed: true },
    maxAttempts: 2,
    dueAt: "2100-01-01T00:00:00Z",
  });

  for (const [index, attempts] of ATTEMPTS.entries()) {
    for (const [number, moves] of attempts.entries()) {
      const id = await school.attempt(students[index], assignmentId, moves);
      if (number < attempts.length - 1) await school.abandon(students[index], id);
    }
  }
  return { teacher, students, assignmentId };
}
