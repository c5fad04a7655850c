import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { inBatches, send } from "../harness/client.ts";
import type { Server } from "../harness/process.ts";
import { type Classroom, openClassroom, startAttempt } from "./classroom.ts";
import { moveAt } from "./oracle.ts";
import { callOf, MAKE_MOVE, type Player } from "./play.ts";
import { openDashboard } from "./report.ts";

const DISKS = 12;
const SLIP_EVERY = 10;

export interface Lesson {
  /** Takes the moves. */
  server: Server;
  /** Serves the teacher's dashboard. */
  dashboardServer: Server;
  students: number;
  seconds: number;
}

/** Milliseconds from when a move was due, so that a student who is held up hides no delay. */
export interface Delay {
  /** The second of the lesson, from 0. */
  second: number;
  ms: number;
}

interface Seat {
  player: Player;
  /** The moment of the first move. */
  startsAt: number;
}

/** Moves once a second, and now and then slips: puts a disk back where it was. */
async function play({ server, seconds }: Lesson, seat: Seat, slipsAt: number): Promise<Delay[]> {
  const delays: Delay[] = [];
  let played = 0n;
  for (let second = 0; second < seconds; second++) {
    const slips = second % SLIP_EVERY === slipsAt % SLIP_EVERY;
    const move = slips ? { from: "A", to: "A" } : moveAt(DISKS, ++played);
    await sleep(Math.max(0, -delayOf(seat, second).ms));
    const { makeMove } = await send<{ makeMove: { refusal: unknown } }>(
      server,
      MAKE_MOVE,
      callOf(seat.player, { move }),
    );
    delays.push(delayOf(seat, second));
    assert.deepEqual(makeMove.refusal, slips ? { code: "SAME_PEG" } : null);
  }
  return delays;
}

function delayOf({ startsAt }: Seat, second: number): Delay {
  return { second, ms: performance.now() - (startsAt + second * 1_000) };
}

/** Follows the dashboard until it has shown every move. */
async function watch(lesson: Lesson, classroom: Classroom, seats: Seat[]): Promise<Delay[]> {
  await using dashboard = openDashboard(lesson.dashboardServer, classroom);
  const watched = new Map(seats.map((seat) => [seat.player.sessionId, { seat, shown: 0 }]));
  const delays: Delay[] = [];
  while (delays.length < seats.length * lesson.seconds) {
    for (const { latest } of (await dashboard.next()).reportUpdated.progress.nodes) {
      const row = latest && watched.get(latest.id);
      assert(row, "The dashboard shows an attempt that nobody started.");
      while (row.shown < latest.version) delays.push(delayOf(row.seat, row.shown++));
    }
  }
  return delays;
}

/** Each student moves once a second while their teacher watches the full report. */
export async function runLesson(lesson: Lesson): Promise<Record<"reply" | "dashboard", Delay[]>> {
  const { server, students } = lesson;
  const classroom = await openClassroom(server, students, DISKS);
  const players = await inBatches(classroom.students, (student) =>
    startAttempt(server, classroom, student),
  );
  const start = performance.now();
  const seats = players.map((player, index) => ({
    player,
    startsAt: start + (index * 1_000) / students,
  }));
  const [dashboard, ...replies] = await Promise.all([
    watch(lesson, classroom, seats),
    ...seats.map((seat, index) => play(lesson, seat, index)),
  ]);
  return { reply: replies.flat(), dashboard };
}
