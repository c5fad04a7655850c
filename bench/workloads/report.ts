import assert from "node:assert/strict";
import { send } from "../harness/client.ts";
import type { Server } from "../harness/process.ts";
import { type Subscription, subscribe } from "../harness/subscription.ts";
import type { Classroom } from "./classroom.ts";

export interface Report {
  solvedCount: number;
  inProgressCount: number;
  progress: {
    nodes: { latest: { id: string; version: number } | null }[];
    pageInfo: { hasNextPage: boolean; endCursor: string };
  };
}

const SUMMARY = `
  notStartedCount inProgressCount solvedCount unsolvedCount medianMoveCount medianSeconds
  stuck { student { id name } }
  commonMistakes { towers { peg disks } from to violation better { from to } studentCount }`;

const PROGRESS = `
  progress(first: 1000, after: $after) {
    nodes {
      student { id name } status attemptCount score late
      best { moveCount } latest { id version status moveCount lastActiveAt }
    }
    pageInfo { hasNextPage endCursor }
  }`;

async function readPage(
  server: Server,
  { classroomId, assignmentId, token }: Classroom,
  after?: string,
): Promise<Report> {
  const query = `query ($classroomId: ID!, $assignmentId: ID!, $after: String) {
    classroom(id: $classroomId) {
      report(assignmentId: $assignmentId) { ${after === undefined ? SUMMARY : ""} ${PROGRESS} }
    }
  }`;
  const call = { variables: { classroomId, assignmentId, after }, token };
  return (await send<{ classroom: { report: Report } }>(server, query, call)).classroom.report;
}

/** Reads the summary and every page of the report on a classroom in which everyone has played. */
export async function readFullReport(server: Server, classroom: Classroom): Promise<void> {
  const { solvedCount, inProgressCount, ...first } = await readPage(server, classroom);
  let { progress } = first;
  let rows = progress.nodes.length;
  while (progress.pageInfo.hasNextPage) {
    ({ progress } = await readPage(server, classroom, progress.pageInfo.endCursor));
    rows += progress.nodes.length;
  }
  assert.equal(rows, classroom.students.length);
  assert.equal(solvedCount + inProgressCount, rows);
}

export function openDashboard(
  server: Server,
  { assignmentId, token }: Classroom,
): Subscription<{ reportUpdated: Report }> {
  const query = `subscription ($assignmentId: ID!, $after: String) {
    reportUpdated(assignmentId: $assignmentId) { ${SUMMARY} ${PROGRESS} }
  }`;
  return subscribe(server, query, { variables: { assignmentId }, token });
}
