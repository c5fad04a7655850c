import { fastify } from "fastify";
import mercurius, { type IResolvers } from "mercurius";
import { type Move, movesRemaining, play, type State, towersOf } from "../game.ts";
import { ADDRESS } from "../settings.ts";
import { solutionPage } from "../solution.ts";
import { hashOf, newToken } from "../token.ts";
import { schema } from "./schema.ts";
import { createAccount, createSession, findSession, saveTurn } from "./store.ts";

const resolvers: IResolvers = {
  Query: {
    solution: (_, { n, first, after }: { n: number; first?: number; after?: string }) =>
      solutionPage(n, first, after),
  },
  Mutation: {
    async startSession(_, { puzzle }: { puzzle: { n: number } }, { reply }) {
      const { authorization } = reply.request.headers;
      const token = authorization ? undefined : newToken();
      if (token) await createAccount(hashOf(token));
      const session = await createSession(hashOf(token ?? authorization), "A".repeat(puzzle.n));
      return { session, token };
    },
    async makeMove(_, { sessionId, move }: { sessionId: string; move: Move }, { reply }) {
      const tokenHash = hashOf(reply.request.headers.authorization);
      for (;;) {
        const state = await findSession(sessionId, tokenHash);
        if (!state) throw new Error("No such session.");
        const turn = play(state, move);
        if (await saveTurn(sessionId, move, turn)) {
          return { session: { id: sessionId, ...turn.next }, refusal: turn.refusal };
        }
      }
    },
  },
  GameSession: {
    towers: ({ board }: State) => towersOf(board),
    movesRemaining: ({ board }: State) => movesRemaining(board).toString(),
  },
};

const app = fastify();
await app.register(mercurius, { schema, resolvers, jit: 1 });
console.log(`${await app.listen(ADDRESS)}/graphql`);
