import { Field, ID, InputType, Int, ObjectType } from "type-graphql";

@ObjectType({ simpleResolvers: true })
export class Move {
  @Field(() => String) number!: string;
  @Field(() => Int) disk!: number;
  @Field(() => String) from!: string;
  @Field(() => String) to!: string;
}

@ObjectType({ simpleResolvers: true })
export class MoveEdge {
  @Field(() => String) cursor!: string;
  @Field(() => Move) node!: Move;
}

@ObjectType({ simpleResolvers: true })
export class PageInfo {
  @Field(() => Boolean) hasNextPage!: boolean;
  @Field(() => String, { nullable: true }) endCursor?: string | null;
}

@ObjectType({ simpleResolvers: true })
export class SolutionConnection {
  @Field(() => String) totalCount!: string;
  @Field(() => [MoveEdge]) edges!: MoveEdge[];
  @Field(() => PageInfo) pageInfo!: PageInfo;
}

@InputType()
export class PuzzleInput {
  @Field(() => Int) n!: number;
}

@InputType()
export class MoveInput {
  @Field(() => String) from!: string;
  @Field(() => String) to!: string;
}

@ObjectType({ simpleResolvers: true })
export class Tower {
  @Field(() => String) peg!: string;
  @Field(() => [Int]) disks!: number[];
}

@ObjectType({ simpleResolvers: true })
export class GameSession {
  @Field(() => ID) id!: string;
  @Field(() => String) status!: string;
  @Field(() => Int) version!: number;
  @Field(() => [Tower]) towers!: Tower[];
  @Field(() => String) movesRemaining!: string;
  @Field(() => Int) moveCount!: number;
  @Field(() => Int) detourCount!: number;
  @Field(() => Int) violationCount!: number;
}

@ObjectType({ simpleResolvers: true })
export class Refusal {
  @Field(() => String) code!: string;
}

@ObjectType({ simpleResolvers: true })
export class StartSessionPayload {
  @Field(() => GameSession) session!: GameSession;
  @Field(() => String, { nullable: true }) token?: string;
}

@ObjectType({ simpleResolvers: true })
export class PlayPayload {
  @Field(() => GameSession) session!: GameSession;
  @Field(() => Refusal, { nullable: true }) refusal?: Refusal | null;
}
