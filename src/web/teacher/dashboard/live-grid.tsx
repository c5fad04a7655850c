import type { ReactNode } from "react";
import { Link } from "react-router";
import { TowerFields, type Tower } from "../../api/fragments.ts";
import { graphql, type ResultOf } from "../../api/graphql.ts";
import { MiniBoard } from "../../board/mini-board.tsx";
import { EmptyState } from "../../ui/empty-state.tsx";
import { listFacts, plural } from "../../ui/format.ts";
import { StatusBadge } from "../../ui/status-badge.tsx";
import { useNamesHidden } from "./hide-names.tsx";

export const ProgressFields = graphql(
  `
    fragment ProgressFields on Progress {
      id
      status
      late
      student {
        name
      }
      best {
        moveCount
      }
      latest {
        id
        status
        moveCount
        towers {
          ...TowerFields
        }
      }
    }
  `,
  [TowerFields],
);
type Progress = ResultOf<typeof ProgressFields>;

interface Props {
  everyone: Progress[];
  stuck: Progress[];
  start: Tower[];
}

/** Every student's board, the stuck ones first. */
export function LiveGrid({ everyone, stuck, start }: Props): ReactNode {
  const hidden = useNamesHidden();
  if (everyone.length === 0) {
    return <EmptyState title="No students yet">Their boards appear here as they join.</EmptyState>;
  }

  // Alphabetical order would give hidden names away. Ids are random, and stay the same.
  const ordered = hidden ? everyone.toSorted((a, b) => a.id.localeCompare(b.id)) : everyone;
  const numbers = new Map(ordered.map(({ id }, index) => [id, index + 1]));
  const stuckIds = new Set(stuck.map(({ id }) => id));

  return (
    <ul className="tiles live-grid" aria-label="Students">
      {[...stuck, ...ordered.filter(({ id }) => !stuckIds.has(id))].map((progress) => (
        <StudentTile
          key={progress.id}
          progress={progress}
          label={hidden ? `Player ${numbers.get(progress.id) ?? ""}` : progress.student.name}
          stuck={stuckIds.has(progress.id)}
          start={start}
        />
      ))}
    </ul>
  );
}

interface TileProps {
  progress: Progress;
  label: string;
  stuck: boolean;
  start: Tower[];
}

function StudentTile({ progress, label, stuck, start }: TileProps): ReactNode {
  const { status, late, best, latest } = progress;
  const counted = best ?? latest;
  const again = best !== null && latest?.status === "IN_PROGRESS";
  return (
    <li className={`tile ${stuck ? "stuck" : ""} ${latest ? "" : "waiting"}`}>
      <MiniBoard towers={latest?.towers ?? start} />
      <strong>
        {latest ? (
          <Link className="tile-link" to={latest.id}>
            {label}
          </Link>
        ) : (
          label
        )}
      </strong>
      <div className="row spread tile-foot">
        <StatusBadge status={stuck ? "STUCK" : status} />
        <span className="note">
          {listFacts(
            counted && plural(counted.moveCount, "move"),
            late && "late",
            again && "trying again",
          )}
        </span>
      </div>
    </li>
  );
}
