import { PrismaPg } from "@prisma/adapter-pg";
import { Arg, Ctx, ID, Int, Mutation, Query, Resolver } from "type-graphql";
import { movesRemaining, play, towersOf } from "../game.ts";
import { POOL } from "../settings.ts";
import { solutionPage } from "../solution.ts";
import { hashOf, newToken } from "../token.ts";
import { PrismaClient, type Session } from "./generated/client.ts";
import {
  type GameSession,
  MoveInput,
  PlayPayload,
  PuzzleInput,
  SolutionConnection,
  StartSessionPayload,
} from "./types.ts";

export interface Context {
  authorization?: string;
}

const prisma = new PrismaClient({ adapter: new PrismaPg(POOL) });

function present(session: Session): GameSession {
  const { board } = session;
  return { ...session, towers: towersOf(board), movesRemaining: movesRemaining(board).toString() };
}

@Resolver()
export class HanoiResolver {
  @Query(() => SolutionConnection)
  solution(
    @Arg("n", () => Int) n: number,
    @Arg("first", () => Int, { nullable: true }) first?: number,
    @Arg("after", () => String, { nullable: true }) after?: string,
  ): SolutionConnection {
    return solutionPage(n, first, after);
  }

  @Mutation(() => StartSessionPayload)
  async startSession(
    @Ctx() { authorization }: Context,
    @Arg("puzzle", () => PuzzleInput) { n }: PuzzleInput,
  ): Promise<StartSessionPayload> {
    const token = authorization ? undefined : newToken();
    const key = { tokenHash: hashOf(token ?? authorization) };
    const account = token ? { create: key } : { connect: key };
    const session = await prisma.session.create({ data: { board: "A".repeat(n), account } });
    return { session: present(session), token };
  }

  @Mutation(() => PlayPayload)
  makeMove(
    @Ctx() { authorization }: Context,
    @Arg("sessionId", () => ID) id: string,
    @Arg("move", () => MoveInput) move: MoveInput,
  ): Promise<PlayPayload> {
    const account = { tokenHash: hashOf(authorization) };
    return prisma.$transaction(async (tx) => {
      const state = await tx.session.findUniqueOrThrow({ where: { id, account } });
      const { next, disk, refusal } = play(state, move);
      const session = await tx.session.update({
        where: { id, version: state.version },
        data: next,
      });
      await tx.entry.create({
        data: {
          sessionId: id,
          version: next.version,
          board: next.board,
          disk,
          fromPeg: move.from,
          toPeg: move.to,
          violation: refusal?.code,
        },
      });
      return { session: present(session), refusal };
    });
  }
}
