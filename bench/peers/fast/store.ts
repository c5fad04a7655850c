import pg from "pg";
import type { Move, State, Turn } from "../game.ts";
import { POOL } from "../settings.ts";

const pool = new pg.Pool(POOL);

export async function createAccount(tokenHash: string): Promise<void> {
  await pool.query(`INSERT INTO "Account" ("tokenHash") VALUES ($1)`, [tokenHash]);
}

export async function createSession(tokenHash: string, board: string): Promise<State | undefined> {
  const { rows } = await pool.query<State>(
    `INSERT INTO "Session" ("accountId", board)
     SELECT id, $2 FROM "Account" WHERE "tokenHash" = $1 RETURNING *`,
    [tokenHash, board],
  );
  return rows[0];
}

export async function findSession(id: string, tokenHash: string): Promise<State | undefined> {
  const { rows } = await pool.query<State>({
    name: "findSession",
    text: `SELECT board, status, version, "moveCount", "detourCount", "violationCount"
           FROM "Session" s JOIN "Account" a ON a.id = s."accountId"
           WHERE s.id = $1 AND a."tokenHash" = $2`,
    values: [id, tokenHash],
  });
  return rows[0];
}

/** Commits the session and its entry in one statement. False if another move came first. */
export async function saveTurn(id: string, move: Move, turn: Turn): Promise<boolean> {
  const { board, status, version, moveCount, detourCount, violationCount } = turn.next;
  const session = [id, board, status, version, moveCount, detourCount, violationCount];
  const { rowCount } = await pool.query({
    name: "saveTurn",
    text: `WITH saved AS (
             UPDATE "Session" SET board = $2, status = $3, version = $4, "moveCount" = $5,
               "detourCount" = $6, "violationCount" = $7, "lastActiveAt" = now()
             WHERE id = $1 AND version = $4 - 1 RETURNING id, version, board)
           INSERT INTO "Entry" ("sessionId", version, board, disk, "fromPeg", "toPeg", violation)
           SELECT id, version, board, $8, $9, $10, $11 FROM saved`,
    values: [...session, turn.disk, move.from, move.to, turn.refusal?.code],
  });
  return rowCount === 1;
}
