import type { ReactNode } from "react";
import { useQuery } from "urql";
import { TowerFields, type Puzzle } from "../api/fragments.ts";
import { graphql } from "../api/graphql.ts";
import { Board } from "../board/board.tsx";
import { pagesAround } from "../replay/pages-around.ts";
import { StepList } from "../replay/step-list.tsx";
import { Transport } from "../replay/transport.tsx";
import { usePlayback } from "../replay/use-playback.ts";
import { ErrorNotice } from "../ui/error-notice.tsx";
import { Panel } from "../ui/panel.tsx";
import { CallFields, CallStack } from "./call-stack.tsx";
import { JumpForm } from "./jump-form.tsx";
import { NOTATION_NAMES, type Notation } from "./notations.ts";
import { MOST_TREE_DISKS, RecursionTree } from "./recursion-tree.tsx";

// A cursor is a move's number, so any move of any solution is one small request away.
const StepQuery = graphql(
  `
    query SolutionStep(
      $n: Int!
      $from: String!
      $to: String!
      $via: String!
      $notation: Notation!
      $stepCount: Int!
      $stepAfter: String
      $listCount: Int!
      $listAfter: String
    ) {
      step: solution(n: $n, from: $from, to: $to, via: $via, first: $stepCount, after: $stepAfter) {
        nodes {
          number
          towers {
            ...TowerFields
          }
          callStack {
            ...CallFields
          }
        }
      }
      list: solution(n: $n, from: $from, to: $to, via: $via, first: $listCount, after: $listAfter) {
        nodes {
          number
          text(notation: $notation)
        }
      }
    }
  `,
  [TowerFields, CallFields],
);

interface Props {
  puzzle: Puzzle;
  move: bigint;
  notation: Notation;
  onChange: (change: { move: string } | { notation: string }) => void;
}

/** One move of a solution, seen as a board, in the list of moves and in the recursion. */
export function Walkthrough({ puzzle, move, notation, onChange }: Props): ReactNode {
  const { n, from, to, via } = puzzle;
  const total = BigInt(puzzle.optimalMoveCount);
  const position = move < total ? move : total;
  const [{ data, error, fetching }, retry] = useQuery({
    query: StepQuery,
    variables: { n, from, to, via, notation, ...pagesAround(position, total) },
  });
  const playback = usePlayback({
    position,
    total,
    onSeek: (target) => onChange({ move: String(target) }),
    waiting: fetching || error !== undefined,
  });

  const step = data?.step.nodes[0];
  const shown = BigInt(step?.number ?? 0);
  return (
    <>
      <ErrorNotice error={error} retry={retry} />
      <div className="walkthrough">
        <div className="stack">
          <Board
            towers={step?.towers ?? puzzle.start}
            goal={puzzle.goal}
            flightMs={playback.flightMs}
          />
          <Transport playback={playback} noun="Move" />
        </div>
        <Panel
          title="Moves"
          actions={
            <div className="field">
              <select
                aria-label="Notation"
                value={notation}
                onChange={({ target }) => onChange({ notation: target.value })}
              >
                {Object.entries(NOTATION_NAMES).map(([value, name]) => (
                  <option key={value} value={value}>
                    {name}
                  </option>
                ))}
              </select>
            </div>
          }
        >
          <StepList steps={data?.list.nodes ?? []} current={shown} onSeek={playback.seek} />
          <JumpForm total={total} onSeek={playback.seek} />
        </Panel>
        <CallStack n={n} calls={step?.callStack ?? []} />
      </div>
      {n > 0 && n <= MOST_TREE_DISKS && (
        <RecursionTree puzzle={puzzle} position={Number(shown)} onSeek={playback.seek} />
      )}
    </>
  );
}
