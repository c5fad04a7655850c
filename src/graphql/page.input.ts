import { ArgsType, Field, Int } from "type-graphql";
import { enforceLimit, enforceMinimum } from "./errors.ts";

@ArgsType()
export class ForwardPageArgs {
  @Field(() => Int, { nullable: true, description: "How many items to return. Defaults to 100." })
  first?: number | null;

  @Field(() => String, { nullable: true, description: "Start just after this cursor." })
  after?: string | null;
}

@ArgsType()
export class PageArgs extends ForwardPageArgs {
  @Field(() => Int, { nullable: true, description: "How many items to return from the end." })
  last?: number | null;

  @Field(() => String, { nullable: true, description: "End just before this cursor." })
  before?: string | null;
}

export function enforcePageSize({ first, last }: PageArgs, limit: number): void {
  enforceMinimum(first, 0, "first");
  enforceMinimum(last, 0, "last");
  enforceLimit(Math.max(first ?? 0, last ?? 0), limit, "items fit on one page");
}
