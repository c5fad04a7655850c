import assert from "node:assert/strict";
import { type Call, dataOf, post } from "../harness/client.ts";
import type { Server } from "../harness/process.ts";
import { type Classroom, taughtClassroom } from "../workloads/classroom.ts";
import { type Player, sessionAfter } from "../workloads/play.ts";

export type Scale = 1 | 10;

/** What the cases of one scale share. A case that would spoil it makes its own. */
export interface World {
  server: Server;
  scale: Scale;
  /** 25 or 256. */
  disks: number;
  /** 50 or 500 students, with three attempts each. */
  classroom: Classroom;
  /** A session of `disks` with 1,000 or 10,000 entries. */
  player: Player;
}

/** Each does its work once, and returns the milliseconds of the part that its name describes. */
export type Cases<Setting = World> = Record<string, (setting: Setting) => Promise<number>>;

export async function createWorld(server: Server, scale: Scale): Promise<World> {
  const disks = Math.floor(25.6 * scale);
  const classroom = await taughtClassroom(server, 50 * scale, 3);
  const player = await sessionAfter(server, disks, 1_000 * scale);
  return { server, scale, disks, classroom, player };
}

/** The time to the reply's last byte. Throws on an error or a refusal. */
export async function time(server: Server, query: string, call?: Call): Promise<number> {
  const start = performance.now();
  const body = await post(server, query, call);
  const ms = performance.now() - start;
  dataOf(body);
  assert(!body.includes('"refusal":{'), `A request was refused: ${body.slice(0, 1_000)}`);
  return ms;
}
