import { once } from "node:events";
import { describe, expect, jest, test } from "@jest/globals";
import { useApi } from "../support/api.ts";
import { eventually } from "../support/eventually.ts";
import { startGame } from "../support/game.ts";
import { openInitialised, openSocket, readMetric } from "./harness.ts";

const metrics = { host: "127.0.0.1", port: 0 };
const follow = (id: string) => `subscription { sessionUpdated(id: "${id}") { version } }`;

describe("a socket", () => {
  const api = useApi({ metrics });

  const expectNoSubscriptions = () =>
    eventually(async () => {
      expect(await readMetric(api.server.metricsUrl!, "hanoi_subscription_bytes")).toBe(0);
    });

  test.each([
    "{ solution(n: 2) { text } }",
    "{ solution(n: -1) { text } }",
    "{ solution(n: 1) { nonsense } }",
    "{ solution(",
    "query ($n: Int!) { solution(n: $n) { text } }",
    "query A { __typename } query B { __typename }",
    "mutation { resetToken }",
    "mutation { resetToken deleteAccount }",
  ])("answers %s as HTTP does", async (query) => {
    expect(await api.sendOverSocket(query)).toEqual(await api.send(query));
  });

  test("checks the token again for each operation", async () => {
    const { token } = await startGame(api);
    const { messages, subscribe } = await openInitialised(api.url, token);
    subscribe(1, "mutation { resetToken }");
    await eventually(() => expect(messages).toHaveLength(2));
    subscribe(2, "{ viewer { id } }");
    await eventually(() => {
      expect(messages[2].payload.errors[0].extensions.code).toBe("UNAUTHENTICATED");
    });
  });

  test.each([7, {}, ["Bearer 0000000000000000"]])("takes %j as a wrong token", async (value) => {
    const { messages, send, subscribe } = await openSocket(api.url);
    send({ type: "connection_init", payload: { authorization: value } });
    await eventually(() => expect(messages).toHaveLength(1));
    subscribe(1, "{ viewer { id } }");
    await eventually(() => {
      expect(messages[1].payload.errors[0].extensions.code).toBe("UNAUTHENTICATED");
    });
  });

  test("is closed for connection parameters past their limit", async () => {
    const { send, closed } = await openSocket(api.url);
    send({ type: "connection_init", payload: { padding: " ".repeat(4_096) } });
    expect(await closed).toEqual({
      code: 1009,
      reason: "LIMIT_EXCEEDED: At most 4,096 characters fit in connectionParams.",
    });
  });

  test.each(["nonsense", '{"type":"next","id":"1","payload":{}}'])(
    "is closed for malformed message %#",
    async (message) => {
      const { socket, closed } = await openInitialised(api.url);
      socket.send(message);
      expect(await closed).toEqual({ code: 4400, reason: "Invalid message received" });
    },
  );

  // Newer Node encodes JSON without recursion, and so can echo it.
  test("is answered or closed for a very deep ping, and the server goes on", async () => {
    const { socket, closed } = await openInitialised(api.url);
    socket.send(`{"type":"ping","payload":{"deep":${"[".repeat(40_000)}${"]".repeat(40_000)}}}`);
    const answered = once(socket, "message").then(([data]) => JSON.parse(String(data)).type);
    expect(["pong", { code: 4400, reason: "Invalid message received" }]).toContainEqual(
      await Promise.race([answered, closed]),
    );
    expect(await api.data("{ __typename }")).toEqual({ __typename: "Query" });
  });

  test("holds 100 operations at once", async () => {
    const game = await startGame(api);
    const { messages, send, subscribe } = await openInitialised(api.url, game.token);
    for (let id = 1; id <= 101; id++) subscribe(id, follow(game.id));
    await eventually(() => expect(messages).toHaveLength(101));
    expect(messages.filter(({ type }) => type === "error")).toMatchObject([
      { id: "101", payload: [{ extensions: { code: "LIMIT_EXCEEDED" } }] },
    ]);

    send({ type: "complete", id: "1" });
    subscribe(102, follow(game.id));
    await eventually(() => expect(messages.at(-1)).toMatchObject({ id: "102", type: "next" }));
  });

  test("leaves no listener behind, wherever its subscriptions were when it ended", async () => {
    await expectNoSubscriptions();
    const { changes } = api.database;
    const listen = changes.subscribe.bind(changes);
    let listeners = 0;
    const spy = jest.spyOn(changes, "subscribe").mockImplementation((topic, wake) => {
      const stop = listen(topic, wake);
      listeners++;
      return () => (listeners--, stop());
    });
    const game = await startGame(api);
    const { socket, messages, send, subscribe } = await openInitialised(api.url, game.token);
    subscribe("waiting", follow(game.id));
    await eventually(() => expect(messages).toHaveLength(1));
    expect(listeners).toBeGreaterThan(0);
    subscribe("cancelled", follow(game.id));
    send({ type: "complete", id: "cancelled" });
    subscribe("refused", follow("unknown"));
    subscribe("starting", follow(game.id));
    socket.close();

    await expectNoSubscriptions();
    await eventually(() => expect(listeners).toBe(0));
    spy.mockRestore();
  });

  test("is not charged for its pings and pongs", async () => {
    const { socket } = await openInitialised(api.url);
    socket.pong("unasked");
    socket.ping("asked");
    await once(socket, "pong");
    expect(await readMetric(api.server.metricsUrl!, "hanoi_buffered_bytes")).toBe(0);
  });

  test("is told when the server stops", async () => {
    const { closed } = await openInitialised(api.url);
    await api.restart();
    expect(await closed).toEqual({ code: 1001, reason: "The server is stopping." });
  });
});

describe("a client that has vanished or does not read", () => {
  const api = useApi({ metrics, keepAliveMs: 500 });

  test("is dropped, even if it sends pongs of its own", async () => {
    const { socket, closed } = await openInitialised(api.url, undefined, { autoPong: false });
    socket.on("ping", () => socket.pong());
    expect(await closed).toMatchObject({ code: 1006 });
  });
});
