import { ArgsType, Field } from "type-graphql";
import { enumType } from "../graphql/enum.ts";
import type { Notation } from "../hanoi/index.ts";

const NotationEnum = enumType<Notation>("Notation", "A way to write a move as a line of text.", {
  NARRATED: "Disk 1 moved from A to C",
  INSTRUCTION: "Move disc 1 from A to C",
  ARROW: "1[A -> C]",
  COMPACT: "1:[A->C]",
  PLAIN: "move a disk from A to C",
  SUPPORT: "move a disk from support A to support C",
});

@ArgsType()
export class NotationArgs {
  @Field(() => NotationEnum, { description: "How to write a move." })
  notation: Notation = "NARRATED";
}
