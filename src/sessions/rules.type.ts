import { Field, Int, ObjectType } from "type-graphql";

@ObjectType({ simpleResolvers: true, description: "What a player may do in a session." })
export class Rules {
  @Field(() => Boolean, { description: "Whether the player may take hints and see the distance." })
  hintsAllowed!: boolean;

  @Field(() => Boolean, { description: "Whether the player may take moves back." })
  undoAllowed!: boolean;

  @Field(() => Int, { nullable: true, description: "The most moves and undos; null for no limit." })
  moveLimit!: number | null;

  @Field(() => Int, { nullable: true, description: "From the session's start; null for no limit." })
  timeLimitSeconds!: number | null;
}
