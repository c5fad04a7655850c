import { Field, ID, ObjectType } from "type-graphql";

@ObjectType({ simpleResolvers: true, description: "An account: a guest, a teacher or a student." })
export class Viewer {
  @Field(() => ID, { description: "The account's id." })
  id!: string;

  studentId!: string | null;
  tokenHash!: string;
}
