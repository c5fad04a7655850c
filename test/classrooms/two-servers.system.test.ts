import { expect, test } from "@jest/globals";
import { forThisTest } from "../support/cleanup.ts";
import { connected, createPostgresDatabase } from "../support/database.ts";
import { eventually } from "../support/eventually.ts";
import { sharedPostgresUrl } from "../support/postgres.ts";
import { settingsFor, startServerProcess } from "../support/server-process.ts";
import { numbered, OPTIMAL, schoolOn } from "./school.ts";

async function twoServers() {
  const database = await forThisTest(createPostgresDatabase(sharedPostgresUrl()), (it) =>
    it.drop(),
  );
  const start = () => forThisTest(startServerProcess(settingsFor(database)), (it) => it.stop());
  const servers = await Promise.all([start(), start()]);
  const [here, there] = servers.map(schoolOn);
  const teacher = await here.open();
  return { database, servers, here, there, teacher, id: await here.assign(teacher) };
}

test("a dashboard on one process follows a lesson on another, until its token is reset", async () => {
  const { servers, here, there, teacher, id } = await twoServers();
  const reports = here.follow(teacher, id, "notStartedCount solvedCount");
  expect(await reports.next()).toEqual({ notStartedCount: 0, solvedCount: 0 });
  const student = await there.join(teacher, "Ada");
  expect(await reports.next()).toEqual({ notStartedCount: 1, solvedCount: 0 });

  const attempt = await there.start(student, id);
  const moves = here.followAttempt(teacher, attempt);
  expect(await moves.next()).toMatchObject({ version: 0 });
  await there.play(student, attempt, OPTIMAL);
  expect(await moves.next()).toEqual({ version: 3, status: "SOLVED" });
  expect(await reports.until((report) => report.solvedCount > 0)).toMatchObject({ solvedCount: 1 });

  await servers[1].data("mutation { resetToken }", {}, teacher.token);
  expect([await reports.next(), await moves.next()]).toEqual(Array(2).fill("UNAUTHENTICATED"));
});

// A subscription also rereads every few seconds, which would hide a missing notification above.
test("joins and moves are announced to the other processes", async () => {
  const { database, there, teacher, id } = await twoServers();
  await connected(database.options.url, async (client) => {
    let heard = "";
    client.on("notification", ({ payload }) => (heard += payload));
    await client.query("LISTEN hanoi_changes");
    const student = await there.join(teacher, "Ada");
    const attempt = await there.attempt(student, id, "AB");
    for (const topic of [teacher.classroomId, id, attempt]) {
      await eventually(() => expect(heard).toContain(topic));
    }
  });
});

test("joins and attempts that race across processes happen once", async () => {
  const { here, there, teacher, id } = await twoServers();
  for (const name of numbered(10)) {
    const joins = await Promise.allSettled([here, there].map((at) => at.join(teacher, name)));
    const students = joins.flatMap((join) => (join.status === "fulfilled" ? join.value : []));
    expect(students).toHaveLength(1);
    const attempts = await Promise.all([here, there].map((at) => at.start(students[0], id)));
    expect(attempts[0]).toBe(attempts[1]);
  }
});
