import { useState, useSyncExternalStore, type ReactNode } from "react";
import { Link, useParams } from "react-router";
import { useClient, useQuery } from "urql";
import { PuzzleFields, RulesFields, SessionFields } from "../api/fragments.ts";
import { graphql, type ResultOf } from "../api/graphql.ts";
import { Replay } from "../replay/replay.tsx";
import { plural } from "../ui/format.ts";
import { NotFound } from "../ui/not-found.tsx";
import { Page } from "../ui/page.tsx";
import { PendingPage } from "../ui/pending.tsx";
import { GameResult } from "./game-result.tsx";
import { Game } from "./game.tsx";
import { Outbox } from "./outbox.ts";

const SessionQuery = graphql(
  `
    query Session($id: ID!) {
      session(id: $id) {
        ...SessionFields
        puzzle {
          ...PuzzleFields
        }
        rules {
          ...RulesFields
        }
        assignment {
          title
        }
      }
    }
  `,
  [SessionFields, PuzzleFields, RulesFields],
);

interface Props {
  home: { to: string; label: string };
}

/** One of the viewer's own sessions: the game while it lasts, then its replay. */
export function SessionPage({ home }: Props): ReactNode {
  const { id = "" } = useParams();
  const [{ data, error }, retry] = useQuery({ query: SessionQuery, variables: { id } });
  if (!data) return <PendingPage error={error} retry={retry} />;
  if (!data.session) return <NotFound what="game" home={home.to} />;
  return <LoadedSession key={data.session.id} loaded={data.session} home={home} />;
}

type Loaded = NonNullable<ResultOf<typeof SessionQuery>["session"]>;

function LoadedSession({ loaded, home }: Props & { loaded: Loaded }): ReactNode {
  const { puzzle, rules, assignment, ...initial } = loaded;
  const client = useClient();
  const [outbox] = useState(() => new Outbox(client, initial));
  const state = useSyncExternalStore(outbox.subscribe, outbox.getState);
  const { session } = state;
  const playing = session.status === "IN_PROGRESS";

  return (
    <Page
      title={assignment?.title ?? plural(puzzle.n, "disk")}
      back={home}
      actions={
        !playing && (
          <Link className="button primary" to={home.to}>
            {assignment ? "Continue" : "Play again"}
          </Link>
        )
      }
    >
      {playing ? (
        <Game outbox={outbox} state={state} puzzle={puzzle} rules={rules} />
      ) : (
        <>
          <GameResult session={session} puzzle={puzzle} />
          <Replay session={session} puzzle={puzzle} />
        </>
      )}
    </Page>
  );
}
