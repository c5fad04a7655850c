import { expect, test } from "@jest/globals";
import { connected, runSql } from "../support/database.ts";
import { eventually } from "../support/eventually.ts";
import { MAKE_MOVE, moveOf, START, startGame } from "../support/game.ts";
import { ownPostgres, postgresDatabase, proxyTo, serve } from "../support/resources.ts";

const UPDATES = "subscription ($id: ID!) { sessionUpdated(id: $id) { version } }";

const statusOf = async (path: string, server: { url: string }) =>
  (await fetch(new URL(path, server.url))).status;

test.each(["down", "silent"])(
  "while the database is %s only what needs it fails, and recovery needs no restart",
  async (outage) => {
    const postgres = await ownPostgres();
    const network = await proxyTo(postgres.url);
    const server = await serve({ url: network.url, dataDir: "" });
    const { id, token, move } = await startGame(server);
    const updates = server.subscribe(UPDATES, { id }, token);
    await updates.next();

    await (outage === "down" ? postgres.crash() : network.freeze());
    const codes = await Promise.all([
      server.errorCode(MAKE_MOVE, { id, move: moveOf("AC") }, token),
      server.errorCode(START, { puzzle: { n: 3 } }),
      server.errorCode("{ viewer { id } }", {}, token),
    ]);
    expect(codes).toEqual(["UNAVAILABLE", "UNAVAILABLE", "UNAVAILABLE"]);
    expect(await server.data("{ solution(n: 3) { totalCount } }", {}, token)).toEqual({
      solution: { totalCount: "7" },
    });
    expect(await statusOf("/readyz", server)).toBe(503);
    expect(await statusOf("/healthz", server)).toBe(200);

    await (outage === "down" ? postgres.start() : network.thaw());
    await eventually(async () => expect(await statusOf("/readyz", server)).toBe(200));
    await eventually(() => move("AC", 0));
    expect((await updates.next()).value).toEqual({ data: { sessionUpdated: { version: 1 } } });
  },
);

test("SIGTERM lets a move in flight commit, then closes sockets and the database", async () => {
  const place = await postgresDatabase();
  const server = await serve(place);
  const { id, token, move } = await startGame(server);
  const updates = server.subscribe(UPDATES, { id }, token);
  await updates.next();
  const connections = (condition: string) =>
    runSql(
      place.url,
      `SELECT pid FROM pg_stat_activity
       WHERE datname = current_database() AND application_name = 'hanoi-api' AND ${condition}`,
    );

  await connected(place.url, async (blocker) => {
    await blocker.query(`BEGIN; SELECT FROM "Session" FOR UPDATE`);
    const answer = move("AC");
    await eventually(async () =>
      expect(await connections("wait_event_type = 'Lock'")).toHaveLength(1),
    );
    server.child.kill("SIGTERM");
    expect((await updates.next()).value.errors[0].extensions.code).toBe("SOCKET_CLOSED");
    await blocker.query("COMMIT");
    expect((await answer).session.version).toBe(1);
  });

  expect(await server.exited).toBe(0);
  await eventually(async () => expect(await connections("true")).toEqual([]));
});

test("SIGTERM ends a server whose database has gone silent", async () => {
  const network = await proxyTo((await postgresDatabase()).url);
  const server = await serve({ url: network.url, dataDir: "" });
  await startGame(server);

  network.freeze();

  expect(await server.stop()).toBe(0);
});
