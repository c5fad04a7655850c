import type { ReactNode } from "react";
import { useQuery } from "urql";
import { ApiProvider } from "../api/api-provider.tsx";
import { graphql } from "../api/graphql.ts";
import { useStored } from "../api/stored.ts";
import { studentToken } from "../api/tokens.ts";

const StudentName = graphql(`
  query StudentName {
    viewer {
      student {
        name
      }
    }
  }
`);

/** Tells whoever sits down at a shared computer who is still signed in. */
export function StudentBadge(): ReactNode {
  const token = useStored(studentToken);
  if (token === null) return null;
  return (
    <div className="student-badge">
      <ApiProvider token={token}>
        <Name />
      </ApiProvider>
      <button className="button small" onClick={() => studentToken.set(null)}>
        Sign out
      </button>
    </div>
  );
}

function Name(): ReactNode {
  const [{ data }] = useQuery({ query: StudentName });
  return <strong>{data?.viewer?.student?.name}</strong>;
}
