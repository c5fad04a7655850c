import { useState, type ReactNode } from "react";
import { useQuery } from "urql";
import { TowerFields, type Puzzle, type Session } from "../api/fragments.ts";
import { graphql } from "../api/graphql.ts";
import { Board } from "../board/board.tsx";
import { EmptyState } from "../ui/empty-state.tsx";
import { Panel } from "../ui/panel.tsx";
import { Pending } from "../ui/pending.tsx";
import { describeEntry, nameMistake } from "./describe-entry.ts";
import { pagesAround } from "./pages-around.ts";
import { StepList } from "./step-list.tsx";
import { Transport } from "./transport.tsx";
import { usePlayback } from "./use-playback.ts";

const ReplayQuery = graphql(
  `
    query Replay(
      $id: ID!
      $stepCount: Int!
      $stepAfter: String
      $listCount: Int!
      $listAfter: String
    ) {
      session(id: $id) {
        step: history(first: $stepCount, after: $stepAfter) {
          nodes {
            version
            towers {
              ...TowerFields
            }
          }
        }
        list: history(first: $listCount, after: $listAfter) {
          nodes {
            version
            kind
            disk
            from
            to
            violation
            optimal
          }
        }
      }
    }
  `,
  [TowerFields],
);

/** Steps through a session's history, fetching only the entries on screen. */
export function Replay({ session, puzzle }: { session: Session; puzzle: Puzzle }): ReactNode {
  const total = BigInt(session.version);
  // At the end it stays at the end, and so follows a session that is still being played.
  const [chosen, setChosen] = useState<bigint>();
  const position = chosen ?? total;

  const [{ data, error, fetching }, retry] = useQuery({
    query: ReplayQuery,
    variables: { id: session.id, ...pagesAround(position, total) },
  });
  const playback = usePlayback({
    position,
    total,
    onSeek: (target) => setChosen(target === total ? undefined : target),
    waiting: fetching || error !== undefined,
  });

  const history = data?.session;
  const step = history?.step.nodes[0];
  return (
    <div className="theatre">
      <div className="stack">
        <Board
          towers={history ? (step?.towers ?? puzzle.start) : session.towers}
          goal={puzzle.goal}
          flightMs={playback.flightMs}
        />
        <Transport playback={playback} noun="Step" />
      </div>
      <Panel title="Replay">
        {!history && <Pending error={error} retry={retry} />}
        {history && total === 0n && <EmptyState title="No moves were made" />}
        <StepList
          current={BigInt(step?.version ?? 0)}
          onSeek={playback.seek}
          steps={(history?.list.nodes ?? []).map((entry) => ({
            number: String(entry.version),
            text: (
              <>
                {describeEntry(entry)}{" "}
                {(entry.violation !== null || entry.optimal === false) && (
                  <span className={`badge ${entry.violation ? "bad" : "warning"}`}>
                    {nameMistake(entry.violation)}
                  </span>
                )}
              </>
            ),
          }))}
        />
      </Panel>
    </div>
  );
}
