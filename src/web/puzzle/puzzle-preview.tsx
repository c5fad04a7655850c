import type { ReactNode } from "react";
import { useQuery } from "urql";
import { Board } from "../board/board.tsx";
import { plural } from "../ui/format.ts";
import { Pending } from "../ui/pending.tsx";
import type { PuzzleInput } from "./puzzle-choice.ts";
import { PuzzleQuery } from "./puzzle-query.ts";

export function PuzzlePreview({ puzzle: { n, start } }: { puzzle: PuzzleInput }): ReactNode {
  const [{ data, error }, retry] = useQuery({ query: PuzzleQuery, variables: { n, start } });
  if (!data) return <Pending error={error} retry={retry} />;
  const { puzzle } = data.solution;
  return (
    <figure className="stack">
      <Board towers={puzzle.start} goal={puzzle.goal} />
      <figcaption className="note">
        The shortest way takes {plural(puzzle.optimalMoveCount, "move")}.
      </figcaption>
    </figure>
  );
}
