import type { ReactNode } from "react";
import { useSearchParams } from "react-router";
import { useQuery } from "urql";
import { errorCode } from "../api/errors.ts";
import { graphql } from "../api/graphql.ts";
import { studentToken } from "../api/tokens.ts";
import { usePolling } from "../api/use-polling.ts";
import { EmptyState } from "../ui/empty-state.tsx";
import { Notice } from "../ui/notice.tsx";
import { Page } from "../ui/page.tsx";
import { PendingPage } from "../ui/pending.tsx";
import { AssignmentTile, OwnProgressFields } from "./assignment-tile.tsx";

const OwnAssignments = graphql(
  `
    query OwnAssignments {
      viewer {
        student {
          name
          classroomName
          progress {
            ...OwnProgressFields
          }
        }
      }
    }
  `,
  [OwnProgressFields],
);

export function AssignmentsPage({ token }: { token: string }): ReactNode {
  const [params] = useSearchParams();
  const [{ data, error }, refresh] = useQuery({ query: OwnAssignments });
  usePolling(refresh);

  if (errorCode(error) === "UNAUTHENTICATED") return <TokenWithdrawn />;
  const student = data?.viewer?.student;
  if (!student) return <PendingPage error={error} retry={refresh} />;

  return (
    <Page title="Your assignments" lead={student.classroomName}>
      {params.has("code") && (
        <Notice tone="warning">
          You are signed in as {student.name}. To join as someone else, sign out first.
        </Notice>
      )}
      {student.progress.length === 0 ? (
        <EmptyState title="Nothing to do yet">
          An assignment appears here when your teacher sets it.
        </EmptyState>
      ) : (
        <ul className="tiles">
          {student.progress.map((progress) => (
            <AssignmentTile key={progress.id} {...progress} />
          ))}
        </ul>
      )}
      <details className="panel token-details" open={params.has("joined")}>
        <summary>Your token</summary>
        <div className="stack">
          <p>Write it down. It signs you in again after this tab is closed, on any device.</p>
          <code className="secret">{token}</code>
        </div>
      </details>
    </Page>
  );
}

function TokenWithdrawn(): ReactNode {
  return (
    <Page title="Your token no longer works">
      <EmptyState title="Ask your teacher for a new one">
        <button className="button primary" onClick={() => studentToken.set(null)}>
          Sign in again
        </button>
      </EmptyState>
    </Page>
  );
}
