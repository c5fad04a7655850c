import type { Client, OperationContext } from "urql";
import { SessionFields } from "../api/fragments.ts";
import { graphql, type ResultOf } from "../api/graphql.ts";
import { dataOf } from "../api/request.ts";
import { PATIENCE_MS } from "../api/retry.ts";

export interface MoveCommand {
  kind: "move";
  from: string;
  to: string;
  /** Whether the board shows the move before the server has answered. */
  drawn: boolean;
}

export type Command = MoveCommand | { kind: "undo" | "hint" | "abandon" | "refresh" };

const OutcomeFields = graphql(
  `
    fragment OutcomeFields on PlayPayload {
      session {
        ...SessionFields
      }
      entries {
        version
        kind
        disk
        from
        to
      }
      refusal {
        message
      }
    }
  `,
  [SessionFields],
);
export type Outcome = ResultOf<typeof OutcomeFields>;

const MakeMoves = graphql(
  `
    mutation MakeMoves($id: ID!, $version: Int!, $moves: [MoveInput!]!) {
      outcome: makeMoves(sessionId: $id, expectedVersion: $version, moves: $moves) {
        ...OutcomeFields
      }
    }
  `,
  [OutcomeFields],
);

const UndoMove = graphql(
  `
    mutation UndoMove($id: ID!, $version: Int!) {
      outcome: undoMove(sessionId: $id, expectedVersion: $version) {
        ...OutcomeFields
      }
    }
  `,
  [OutcomeFields],
);

const TakeHint = graphql(
  `
    mutation TakeHint($id: ID!, $version: Int!) {
      outcome: takeHint(sessionId: $id, expectedVersion: $version) {
        ...OutcomeFields
      }
    }
  `,
  [OutcomeFields],
);

const AbandonSession = graphql(
  `
    mutation AbandonSession($id: ID!) {
      outcome: abandonSession(sessionId: $id) {
        ...OutcomeFields
      }
    }
  `,
  [OutcomeFields],
);

const RefreshSession = graphql(
  `
    query RefreshSession($id: ID!) {
      session(id: $id) {
        ...SessionFields
      }
    }
  `,
  [SessionFields],
);

const MOST_MOVES_AT_ONCE = 1000;

/** Giving up on a request is safe, since repeating it is. */
const impatient: Partial<OperationContext> = {
  fetch: (url, init) => fetch(url, { ...init, signal: AbortSignal.timeout(PATIENCE_MS) }),
};

/** What one request can carry from the head of a queue: a run of moves, or one other command. */
export function nextBatch(queue: readonly Command[]): Command[] {
  const firstOther = queue.findIndex((command) => command.kind !== "move");
  const moves = firstOther === -1 ? queue.length : firstOther;
  return queue.slice(0, moves === 0 ? 1 : Math.min(moves, MOST_MOVES_AT_ONCE));
}

/** Sends a batch that was made when the session stood at `version`. */
export async function sendBatch(
  client: Client,
  { id, version }: { id: string; version: number },
  batch: readonly Command[],
): Promise<Outcome> {
  switch (batch[0]?.kind) {
    case "move": {
      const moves = batch
        .filter((each) => each.kind === "move")
        .map(({ from, to }) => ({ from, to }));
      return (await dataOf(client.mutation(MakeMoves, { id, version, moves }, impatient))).outcome;
    }
    case "undo":
      return (await dataOf(client.mutation(UndoMove, { id, version }, impatient))).outcome;
    case "hint":
      return (await dataOf(client.mutation(TakeHint, { id, version }, impatient))).outcome;
    case "abandon":
      return (await dataOf(client.mutation(AbandonSession, { id }, impatient))).outcome;
    default: {
      const { session } = await dataOf(client.query(RefreshSession, { id }, impatient));
      if (!session) throw new Error("This game has been erased.");
      return { session, entries: [], refusal: null };
    }
  }
}
