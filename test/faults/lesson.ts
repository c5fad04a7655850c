import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "@jest/globals";
import { numbered, schoolOn, type Student } from "../classrooms/school.ts";
import { eventually } from "../support/eventually.ts";
import type { Fleet } from "./fleet.ts";
import { DISKS, playerOf } from "./player.ts";

const STUDENTS = 20;
const REPORT = "inProgressCount solvedCount unsolvedCount commonMistakes { from to studentCount }";

interface Plan {
  seed: number;
  /** The moves to acknowledge before each fault, and after the last. */
  movesBetweenFaults: number;
  faults: (() => Promise<unknown>)[];
}

/**
 * A class plays through the faults. Afterwards each stored history must be exactly what was
 * acknowledged, each session what the model's replay gives, and each subscriber up to date.
 */
export async function teachThrough(fleet: Fleet, { seed, movesBetweenFaults, faults }: Plan) {
  const steps = schoolOn(fleet);
  const teacher = await steps.open();
  const id = await steps.assign(teacher, { puzzle: { n: DISKS }, rules: { hintsAllowed: true } });
  const students = await steps.enrol(teacher, numbered(STUDENTS));
  const report = fleet.follow(
    `subscription ($id: ID!) { reportUpdated(assignmentId: $id) { ${REPORT} } }`,
    { id },
    teacher.token,
  );

  const players: ReturnType<typeof playerOf>[] = [];
  const tally = { moves: 0, entries: 0 };
  let over = false;

  async function work(student: Student, index: number) {
    for (let gameSeed = seed + index; ; gameSeed += STUDENTS) {
      const player = playerOf(fleet, await steps.start(student, id), student.token, gameSeed);
      players.push(player);
      for await (const entries of player.play()) {
        tally.entries += entries.length;
        tally.moves += entries.filter(({ kind }) => kind === "MOVE").length;
        if (over) return;
      }
    }
  }

  async function disturb() {
    for (const fault of [...faults, async () => void (over = true)]) {
      const due = tally.moves + movesBetweenFaults;
      while (tally.moves < due && fleet.state.running) await sleep(10);
      if (fleet.state.running) await fault();
    }
  }

  await Promise.all([disturb(), ...students.map(work)]);

  for (const player of players) await player.verify();
  const reportUpdated = await steps.report(teacher, id, REPORT);
  await eventually(() => expect(report.latest).toEqual({ data: { reportUpdated } }));
  return { ...tally, sessions: players.length, retries: fleet.state.retries };
}
