import { describe, expect, test } from "@jest/globals";
import fc from "fast-check";
import { useApi } from "../support/api.ts";
import { startGame, THREE_DISK_SOLUTION } from "../support/game.ts";

const api = useApi();

const PAGE_INFO = "pageInfo { hasNextPage hasPreviousPage endCursor }";
const DELETE = "mutation ($id: ID!) { deleteSession(sessionId: $id) }";

describe("history", () => {
  const HISTORY = `query ($id: ID!, $first: Int, $after: String, $last: Int, $before: String) {
    session(id: $id) { history(first: $first, after: $after, last: $last, before: $before) {
      totalCount edges { cursor node { version } } ${PAGE_INFO} } } }`;

  test.each<any>([
    [{}, [1, 2, 3, 4, 5, 6, 7], false, false],
    [{ first: 2, after: "2" }, [3, 4], true, true],
    [{ last: 2 }, [6, 7], true, false],
    [{ last: 5, before: "3" }, [1, 2], false, true],
    [{ first: 0 }, [], false, true],
    [{ after: "99999999999999999999" }, [], true, false],
  ])("%j gives the versions %j", async (paging, versions, hasPreviousPage, hasNextPage) => {
    const { id, token, moves } = await startGame(api);
    await moves(THREE_DISK_SOLUTION);
    expect((await api.data(HISTORY, { id, ...paging }, token)).session.history).toMatchObject({
      totalCount: 7,
      edges: versions.map((version) => ({ cursor: String(version), node: { version } })),
      pageInfo: { hasPreviousPage, hasNextPage },
    });
  });

  test("a page holds at most 1,000 entries", async () => {
    const { id, token } = await startGame(api);
    expect(await api.errorCode(HISTORY, { id, first: 1001 }, token)).toBe("LIMIT_EXCEEDED");
  });
});

describe("the viewer's sessions", () => {
  const SESSIONS = `query ($first: Int, $after: String, $status: SessionStatus) {
    viewer { sessions(first: $first, after: $after, status: $status) {
      totalCount nodes { id history { nodes { from } } } ${PAGE_INFO} } } }`;
  const list = async (token, variables = {}) =>
    (await api.data(SESSIONS, variables, token)).viewer.sessions;
  const idsOf = (page) => page.nodes.map(({ id }) => id);

  async function startGames(count: number) {
    const games = [await startGame(api)];
    while (games.length < count) games.unshift(await startGame(api, { n: 3 }, {}, games[0].token));
    return { games, ids: games.map(({ id }) => id), token: games[0].token };
  }

  test("come newest first, with no repeat or gap when some are added or erased meanwhile", async () => {
    const { ids, token } = await startGames(5);
    const first = await list(token, { first: 2 });
    expect(idsOf(first)).toEqual(ids.slice(0, 2));
    expect(first).toMatchObject({
      totalCount: 5,
      pageInfo: { hasNextPage: true, hasPreviousPage: false },
    });

    const rest = () => list(token, { after: first.pageInfo.endCursor });
    for (const id of ids.slice(0, 2)) await api.data(DELETE, { id }, token);
    expect((await rest()).pageInfo).toMatchObject({ hasNextPage: false, hasPreviousPage: false });
    await startGame(api, { n: 3 }, {}, token);
    expect(idsOf(await rest())).toEqual(ids.slice(2));
    expect((await rest()).pageInfo.hasPreviousPage).toBe(true);
  });

  test("can be filtered by status", async () => {
    const { games, token } = await startGames(3);
    await games[1].abandon();
    expect(idsOf(await list(token, { status: "ABANDONED" }))).toEqual([games[1].id]);
  });

  test("and their histories take the same few statements however many they are", async () => {
    const { games, token } = await startGames(6);
    await Promise.all(games.map((game) => game.move("AC")));
    const before = api.statements.length;
    await list(token);
    expect(api.statements.length - before).toBe(4);
  });

  test("any forged cursor gives a page or a coded error", async () => {
    const { ids, token } = await startGames(1);
    const value = fc.oneof(
      fc.string({ unit: "binary" }),
      fc.date().map((date) => String(date.toJSON())),
    );
    const forged = value.map((text) => Buffer.from(`${ids[0]} ${text}`).toString("base64url"));
    await fc.assert(
      fc.asyncProperty(fc.oneof(forged, fc.string()), async (after) => {
        const { errors } = await api.send(SESSIONS, { after }, token);
        expect([undefined, "BAD_USER_INPUT"]).toContain(errors?.[0].extensions.code);
      }),
      { seed: 3, numRuns: 100 },
    );
  });
});

test("deleteSession erases the session and its history", async () => {
  const { id, token, ...game } = await startGame(api);
  await game.move("AC");
  expect(await api.data(DELETE, { id }, token)).toEqual({ deleteSession: id });
  expect(await game.read()).toBeNull();
  expect(await api.database.prisma.historyEntry.count({ where: { sessionId: id } })).toBe(0);
  await expect(game.move("AB")).rejects.toThrow("no session with this id");
});
