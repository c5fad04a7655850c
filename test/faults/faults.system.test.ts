import { expect, test } from "@jest/globals";
import fc from "fast-check";
import { runSql } from "../support/database.ts";
import { ownPostgres, poolerTo, postgresDatabase, proxyTo } from "../support/resources.ts";
import { startFleet } from "./fleet.ts";
import { teachThrough } from "./lesson.ts";

const seed = Number(process.env.FAULT_SEED ?? 1);
/** A round has each kind of fault once, in an order that the seed decides. */
const rounds = Number(process.env.FAULT_ROUNDS ?? 2);
const movesBetweenFaults = Number(process.env.FAULT_MOVES_BETWEEN ?? 300);

/** The write of a move carries its kind as a parameter. */
const WRITE_OF_A_MOVE = "MOVE";

const WRONG_TALLIES = `
  SELECT * FROM "MistakeTally" NATURAL FULL JOIN (
    SELECT "assignmentId", board, "fromPeg", "toPeg", kind, count(*) AS counted
    FROM "Mistake" GROUP BY 1, 2, 3, 4, 5
  ) AS mistakes WHERE "studentCount" IS DISTINCT FROM counted`;

test(
  "two servers keep every promise through kills, crashes of Postgres and cut connections",
  async () => {
    const postgres = await ownPostgres();
    const networks = [await proxyTo(postgres.url), await proxyTo(postgres.url)];
    const fleet = await startFleet(networks.map(({ url }) => ({ url, dataDir: "" })));
    const restartPostgres = () => postgres.crash().then(postgres.start);
    const kinds: ((server: number) => Promise<unknown>)[] = [
      (server) => fleet.replace(server, "kill"),
      (server) => fleet.replace(server, "stop"),
      (server) => fleet.replace(server, "kill", restartPostgres),
      restartPostgres,
      (server) => networks[server].cutAt(WRITE_OF_A_MOVE, "before the commit"),
      (server) => networks[server].cutAt(WRITE_OF_A_MOVE, "after the commit"),
      async (server) => networks[server].cutAll(),
    ];
    const round = fc.shuffledSubarray(kinds, { minLength: kinds.length });
    const faults = fc
      .sample(round, { seed, numRuns: rounds, unbiased: true })
      .flat()
      .map((fault, index) => () => fault(index % networks.length));

    const tally = await teachThrough(fleet, { seed, movesBetweenFaults, faults });

    expect(await runSql(postgres.url, `SELECT count(*)::int FROM "HistoryEntry"`)).toEqual([
      { count: tally.entries },
    ]);
    expect(await runSql(postgres.url, WRONG_TALLIES)).toEqual([]);
    process.stdout.write(`${JSON.stringify({ seed, faults: faults.length, ...tally })}\n`);
  },
  rounds * 300_000,
);

test("two servers do the same behind PgBouncer in transaction mode", async () => {
  const direct = await postgresDatabase("");
  const place = { ...direct, url: (await poolerTo(direct.url)).url, directUrl: direct.url };
  const fleet = await startFleet([place, place]);
  const faults = [() => fleet.replace(0, "kill"), () => fleet.replace(1, "stop")];

  const { retries } = await teachThrough(fleet, { seed, movesBetweenFaults: 300, faults });

  expect(retries).toBeGreaterThan(0);
});
