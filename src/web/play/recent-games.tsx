import { useEffect, type ReactNode } from "react";
import { Link } from "react-router";
import { useQuery } from "urql";
import { errorCode } from "../api/errors.ts";
import { TowerFields } from "../api/fragments.ts";
import { graphql } from "../api/graphql.ts";
import { guestToken } from "../api/tokens.ts";
import { countDisks } from "../board/geometry.ts";
import { MiniBoard } from "../board/mini-board.tsx";
import { EmptyState } from "../ui/empty-state.tsx";
import { plural } from "../ui/format.ts";
import { Pager, usePaging } from "../ui/pager.tsx";
import { Pending } from "../ui/pending.tsx";
import { StatusBadge } from "../ui/status-badge.tsx";

const RecentGamesQuery = graphql(
  `
    query RecentGames($after: String) {
      viewer {
        sessions(first: 12, after: $after) {
          nodes {
            id
            status
            moveCount
            towers {
              ...TowerFields
            }
          }
          pageInfo {
            hasNextPage
            endCursor
          }
        }
      }
    }
  `,
  [TowerFields],
);

export function RecentGames(): ReactNode {
  const paging = usePaging();
  const [{ data, error }, retry] = useQuery({
    query: RecentGamesQuery,
    variables: { after: paging.after },
  });
  // A guest whose account is gone becomes a new guest. Nobody could sign them in again.
  useEffect(() => {
    if (errorCode(error) === "UNAUTHENTICATED") guestToken.set(null);
  }, [error]);

  const sessions = data?.viewer?.sessions;
  return (
    <section className="recent-games stack">
      <h2>Your games</h2>
      {!data ? (
        <Pending error={error} retry={retry} />
      ) : sessions?.nodes.length ? (
        <ul className="tiles">
          {sessions.nodes.map(({ id, status, moveCount, towers }) => (
            <li key={id} className="tile">
              <MiniBoard towers={towers} />
              <Link className="tile-link" to={`/games/${id}`}>
                <strong>{plural(countDisks(towers), "disk")}</strong>, {plural(moveCount, "move")}
              </Link>
              <div className="tile-foot">
                <StatusBadge status={status} />
              </div>
            </li>
          ))}
        </ul>
      ) : (
        <EmptyState title="No games yet">
          Those you start wait here, to resume or replay.
        </EmptyState>
      )}
      {sessions && <Pager paging={paging} pageInfo={sessions.pageInfo} />}
    </section>
  );
}
