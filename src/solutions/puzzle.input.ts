import { ArgsType, Field, InputType, Int } from "type-graphql";
import type { PuzzleSetup } from "../hanoi/index.ts";

@InputType({ description: "The disks on one peg. A peg left out is empty." })
export class TowerInput {
  @Field(() => String, { description: "The peg's name, in any letter case." })
  peg!: string;

  @Field(() => [Int], { description: "Numbered from 1, the smallest, and listed bottom first." })
  disks!: number[];
}

@ArgsType()
@InputType({
  description:
    "A puzzle. A peg left out takes its usual name or, where that is taken, the first free one of A, B and C.",
})
export class PuzzleInput implements PuzzleSetup {
  @Field(() => Int, { description: "The number of disks, up to 256." })
  n!: number;

  @Field(() => String, { nullable: true, description: "The peg to start on, usually A." })
  from?: string | null;

  @Field(() => String, { nullable: true, description: "The peg to end on, usually C." })
  to?: string | null;

  @Field(() => String, { nullable: true, description: "The spare peg, usually B." })
  via?: string | null;

  @Field(() => [TowerInput], { nullable: true, description: "Defaults to every disk on `from`." })
  start?: TowerInput[] | null;

  @Field(() => [TowerInput], { nullable: true, description: "Defaults to every disk on `to`." })
  goal?: TowerInput[] | null;
}
