import { PuzzleFields } from "../api/fragments.ts";
import { graphql } from "../api/graphql.ts";

/** Has the server check a puzzle, and fill in its boards and its optimum. */
export const PuzzleQuery = graphql(
  `
    query Puzzle($n: Int!, $from: String, $to: String, $via: String, $start: [TowerInput!]) {
      solution(n: $n, from: $from, to: $to, via: $via, start: $start, first: 0) {
        puzzle {
          ...PuzzleFields
        }
      }
    }
  `,
  [PuzzleFields],
);
