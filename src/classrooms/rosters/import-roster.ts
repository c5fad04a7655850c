import type { Prisma, PrismaClient } from "../../database/generated/client.ts";
import { withClassroomLock } from "../classroom.store.ts";
import type { Classroom } from "../classroom.type.ts";
import { enforceClassSize } from "../students/class-size.ts";
import { enrolmentOf, newcomer } from "../students/newcomer.ts";
import { studentName } from "../students/student-name.ts";
import { insertStudents } from "../students/student.store.ts";
import type { Enrolment } from "../students/student.type.ts";
import { type MatchedEntry, matchRoster } from "./match-roster.ts";
import type { RosterEntry } from "./read-roster.ts";
import { listEnrolled, saveExternalIds } from "./roster.store.ts";
import type { RosterRow } from "./roster.type.ts";

/** What importing `entries` would do now. */
export async function previewRoster(
  prisma: PrismaClient,
  classroom: Classroom,
  entries: readonly RosterEntry[],
): Promise<RosterRow[]> {
  return (await plan(prisma, classroom, entries)).map((entry) => rowOf(entry));
}

/** Enrols the new students and fills in missing ids, all or nothing. */
export function importRoster(
  prisma: PrismaClient,
  classroom: Classroom,
  entries: readonly RosterEntry[],
): Promise<RosterRow[]> {
  // Made beforehand: on the embedded database, every other request waits for the transaction.
  const candidates = entries.map(({ name, externalId }) =>
    newcomer(classroom.id, studentName(name), externalId),
  );
  return withClassroomLock(prisma, classroom.id, async (tx) => {
    const matched = await plan(tx, classroom, entries);
    const identified = matched.flatMap(({ match, externalId }) =>
      match.kind === "enrolled" && match.student.externalId === null && externalId !== null
        ? { ...match.student, externalId }
        : [],
    );
    await saveExternalIds(tx, identified);

    const added = matched.map((entry, index) => (isNew(entry) ? candidates[index] : undefined));
    await insertStudents(
      tx,
      added.flatMap((student) => student ?? []),
    );
    return matched.map((entry, index) => {
      const student = added[index];
      return rowOf(entry, student && enrolmentOf(student, classroom.teacherId));
    });
  });
}

async function plan(
  tx: Prisma.TransactionClient,
  classroom: Classroom,
  entries: readonly RosterEntry[],
): Promise<MatchedEntry[]> {
  const enrolled = await listEnrolled(tx, classroom.id);
  const matched = matchRoster(entries, enrolled);
  enforceClassSize(enrolled.length + matched.filter(isNew).length);
  return matched;
}

function isNew({ match }: MatchedEntry): boolean {
  return match.kind === "new";
}

function rowOf({ match, ...entry }: MatchedEntry, enrolment?: Enrolment): RosterRow {
  return {
    ...entry,
    alreadyEnrolled: match.kind === "enrolled",
    problem: match.kind === "problem" ? match.problem : null,
    enrolment: enrolment ?? null,
  };
}
