import type { graphql } from "../api/graphql.ts";

export type Notation = ReturnType<typeof graphql.scalar<"Notation">>;

export const NOTATION_NAMES: Record<Notation, string> = {
  NARRATED: "Narrated",
  INSTRUCTION: "Instruction",
  ARROW: "Arrow",
  COMPACT: "Compact",
  PLAIN: "Plain",
  SUPPORT: "Support",
};

export function readNotation(text: string | null): Notation {
  return text !== null && Object.hasOwn(NOTATION_NAMES, text) ? (text as Notation) : "NARRATED";
}
