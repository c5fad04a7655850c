import { useState, type ReactNode } from "react";
import { useClient } from "urql";
import { TowerFields } from "../api/fragments.ts";
import { graphql, type ResultOf } from "../api/graphql.ts";
import { dataOf } from "../api/request.ts";
import { MiniBoard } from "../board/mini-board.tsx";
import type { PuzzleInput } from "../puzzle/puzzle-choice.ts";
import { EmptyState } from "../ui/empty-state.tsx";
import { Form } from "../ui/form.tsx";
import { Notice } from "../ui/notice.tsx";
import { Panel } from "../ui/panel.tsx";
import { TextSource } from "../ui/text-source.tsx";

const CheckSolution = graphql(
  `
    query CheckSolution($puzzle: PuzzleInput!, $text: String!) {
      checkSolution(puzzle: $puzzle, text: $text) {
        solved
        optimal
        message
        firstDetourLine
        ignoredLines
        towers {
          ...TowerFields
        }
      }
    }
  `,
  [TowerFields],
);
type Verdict = ResultOf<typeof CheckSolution>["checkSolution"];

const MOST_LISTED_LINES = 10;

export function Checker({ puzzle }: { puzzle: PuzzleInput }): ReactNode {
  const client = useClient();
  const [text, setText] = useState("");
  const [checked, setChecked] = useState<{ puzzle: string; text: string; verdict: Verdict }>();
  // A verdict is shown only beside the text and the puzzle that it is about.
  const current = checked?.text === text && checked.puzzle === JSON.stringify(puzzle);

  async function check(): Promise<void> {
    const { checkSolution } = await dataOf(client.query(CheckSolution, { puzzle, text }));
    setChecked({ puzzle: JSON.stringify(puzzle), text, verdict: checkSolution });
  }

  return (
    <Panel title="Check your program" note="Its moves are judged against the puzzle chosen above.">
      <div className="columns">
        <Form submit="Check the moves" onSubmit={check}>
          <TextSource
            label="Your program's output"
            placeholder={"Move disc 1 from A to B\nMove disc 2 from A to C"}
            text={text}
            onChange={setText}
          />
        </Form>
        <div className="stack verdict" role="status">
          {current ? (
            <VerdictView {...checked.verdict} />
          ) : (
            <EmptyState title="No verdict yet">One move on each line, in any notation.</EmptyState>
          )}
        </div>
      </div>
    </Panel>
  );
}

function VerdictView(verdict: Verdict): ReactNode {
  const { solved, optimal, message, firstDetourLine, ignoredLines, towers } = verdict;
  return (
    <>
      <Notice tone={optimal ? "good" : solved ? "warning" : "bad"}>{message}</Notice>
      {firstDetourLine !== null && <p>The first detour is on line {firstDetourLine}.</p>}
      {ignoredLines.length > 0 && (
        <p>
          Lines that hold no move: {ignoredLines.slice(0, MOST_LISTED_LINES).join(", ")}
          {ignoredLines.length > MOST_LISTED_LINES && " and more"}.
        </p>
      )}
      <MiniBoard towers={towers} named />
    </>
  );
}
