import { expect, test } from "@jest/globals";
import { useApi } from "../support/api.ts";

const api = useApi();

test("a session played over HTTP is live on a socket and outlasts a restart", async () => {
  const { startSession } = await api.data(
    "mutation { startSession(puzzle: { n: 3 }) { token session { id } } }",
  );
  const { token, session } = startSession;
  const updates = api.subscribe(
    "subscription ($id: ID!) { sessionUpdated(id: $id) { version } }",
    session,
    token,
  );
  expect((await updates.next()).value).toEqual({ data: { sessionUpdated: { version: 0 } } });

  await api.data(
    'mutation ($id: ID!) { makeMove(sessionId: $id, move: { from: "A", to: "C" }) { refusal { code } } }',
    session,
    token,
  );
  expect((await updates.next()).value).toEqual({ data: { sessionUpdated: { version: 1 } } });

  await api.restart();
  const history = "query ($id: ID!) { session(id: $id) { history { nodes { from to } } } }";
  expect(await api.data(history, session, token)).toEqual({
    session: { history: { nodes: [{ from: "A", to: "C" }] } },
  });
});
