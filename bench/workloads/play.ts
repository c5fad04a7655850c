import assert from "node:assert/strict";
import { type Call, inBatches, send } from "../harness/client.ts";
import type { Server } from "../harness/process.ts";
import type { Runner } from "../harness/race.ts";
import type { Load } from "../harness/wrk.ts";
import { type Move, moveAt, movesAfter, towersAfter } from "./oracle.ts";

export interface Player {
  sessionId: string;
  token: string;
}

export const START_SESSION = `mutation ($n: Int!) {
  startSession(puzzle: { n: $n }) { session { id } token }
}`;

export const MAKE_MOVE = `mutation ($sessionId: ID!, $move: MoveInput!) {
  makeMove(sessionId: $sessionId, move: $move) {
    session { status version towers { peg disks } moveCount detourCount violationCount movesRemaining }
    refusal { code }
  }
}`;

export const MAKE_MOVES = `mutation ($sessionId: ID!, $moves: [MoveInput!]!) {
  makeMoves(sessionId: $sessionId, moves: $moves) { session { version } refusal { code } }
}`;

export function callOf({ sessionId, token }: Player, variables?: Call["variables"]): Call {
  return { token, variables: { sessionId, ...variables } };
}

/** Without a token, the player is a new account. */
export async function startSession(server: Server, n: number, token?: string): Promise<Player> {
  const { startSession: started } = await send<{
    startSession: { session: { id: string }; token: string };
  }>(server, START_SESSION, { variables: { n }, token });
  return { sessionId: started.session.id, token: token ?? started.token };
}

/** Returns the session's version. */
export async function makeMoves(server: Server, player: Player, moves: Move[]): Promise<number> {
  const call = callOf(player, { moves });
  const data = await send<{ makeMoves: { session: { version: number } } }>(
    server,
    MAKE_MOVES,
    call,
  );
  return data.makeMoves.session.version;
}

/** A new session in which the first `count` moves of the shortest solution are made. */
export async function sessionAfter(server: Server, n: number, count: number): Promise<Player> {
  const player = await startSession(server, n);
  for (let played = 0; played < count; played += 10_000) {
    await makeMoves(server, player, movesAfter(n, played, Math.min(10_000, count - played)));
  }
  return player;
}

/** Each player in turn makes the next move of the shortest solution, of which `played` are made. */
export function playLoad(players: Player[], n: number, played = 0): Load {
  function* calls(): Generator<Call> {
    for (let k = played + 1; k < 2 ** n; k++) {
      const { from, to } = moveAt(n, BigInt(k));
      for (const player of players) yield callOf(player, { move: { from, to } });
    }
  }
  function check(data: unknown): void {
    const { makeMove } = data as { makeMove: { session: { version: number } } };
    const { version } = makeMove.session;
    const session = {
      status: "IN_PROGRESS",
      version,
      towers: towersAfter(n, version),
      moveCount: version,
      detourCount: 0,
      violationCount: 0,
      movesRemaining: String(2 ** n - 1 - version),
    };
    assert(version > played);
    assert.deepEqual(makeMove, { session, refusal: null });
  }
  return { query: MAKE_MOVE, calls: calls(), check };
}

// So many that a player's move is answered long before their next is sent.
const PLAYERS = 1_000;
const DISKS = 10;

/** A thousand accounts, each with a new session in each round. */
export function manyPlayers(server: Server): Runner {
  let tokens = Array.from<string | undefined>({ length: PLAYERS });
  return {
    server,
    async prepare() {
      const players = await inBatches(tokens, (token) => startSession(server, DISKS, token));
      tokens = players.map(({ token }) => token);
      return playLoad(players, DISKS);
    },
  };
}
