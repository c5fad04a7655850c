import type { ReactNode } from "react";
import { Link, useNavigate } from "react-router";
import { AssignmentFields, TowerFields } from "../api/fragments.ts";
import { graphql, type ResultOf } from "../api/graphql.ts";
import { useMutate } from "../api/request.ts";
import { MiniBoard } from "../board/mini-board.tsx";
import { describeAssignment } from "../puzzle/describe-assignment.ts";
import { ActionButton } from "../ui/action-button.tsx";
import { listFacts, plural } from "../ui/format.ts";
import { StatusBadge } from "../ui/status-badge.tsx";

export const OwnProgressFields = graphql(
  `
    fragment OwnProgressFields on Progress {
      id
      status
      attemptCount
      score
      late
      assignment {
        ...AssignmentFields
      }
      best {
        moveCount
      }
      latest {
        id
        status
        towers {
          ...TowerFields
        }
      }
    }
  `,
  [AssignmentFields, TowerFields],
);

const StartAttempt = graphql(`
  mutation StartAttempt($assignmentId: ID!) {
    startAttempt(assignmentId: $assignmentId) {
      id
    }
  }
`);

export function AssignmentTile(progress: ResultOf<typeof OwnProgressFields>): ReactNode {
  const { assignment, status, attemptCount, score, late, best, latest } = progress;
  const navigate = useNavigate();
  const startAttempt = useMutate(StartAttempt);
  const playing = latest?.status === "IN_PROGRESS";
  const attemptsLeft = attemptCount < (assignment.maxAttempts ?? Infinity);

  async function play(): Promise<void> {
    const started = await startAttempt({ assignmentId: assignment.id });
    await navigate(`/student/attempts/${started.startAttempt.id}`);
  }

  return (
    <li className="tile">
      <MiniBoard towers={latest?.towers ?? assignment.puzzle.start} />
      <div className="row spread">
        <h2>{assignment.title}</h2>
        <StatusBadge status={status} />
      </div>
      <p className="note">{describeAssignment(assignment)}</p>
      {best && (
        <p>
          {listFacts(
            `Best: ${plural(best.moveCount, "move")}`,
            `score ${score ?? 0}`,
            late && "late",
          )}
        </p>
      )}
      <div className="row tile-foot">
        {playing || attemptsLeft ? (
          <ActionButton primary={playing || !best} action={play}>
            {playing ? "Resume" : latest ? "Try again" : "Start"}
          </ActionButton>
        ) : (
          <span className="note">No attempts left</span>
        )}
        {latest && !playing && (
          <Link className="button" to={`/student/attempts/${latest.id}`}>
            Replay
          </Link>
        )}
      </div>
    </li>
  );
}
