import { setTimeout as sleep } from "node:timers/promises";
import { type ApiClient, clientFor, type Result } from "../support/api-client.ts";
import { forThisTest } from "../support/cleanup.ts";
import { type Place, serve } from "../support/resources.ts";

const RETRY_PAUSE_MS = 50;

/** Server processes that come and go, and a client that outlasts them as a good frontend does. */
export async function startFleet(places: Place[]) {
  const servers = await Promise.all(places.map((place) => serve(place)));
  let turn = 0;
  const client = clientFor(() => servers[turn++ % servers.length].url);
  const state = { running: true, retries: 0 };
  await forThisTest(state, () => {
    state.running = false;
    client.close();
  });

  /** Asks the servers in turn until one answers. Any error but UNAVAILABLE is a failure. */
  const data: ApiClient["data"] = async (...request) => {
    while (state.running) {
      const result = await client.send(...request).catch(() => undefined);
      if (result && !result.errors) return result.data;
      if (result && !isPassing(result)) throw new Error(JSON.stringify(result.errors));
      state.retries++;
      await sleep(RETRY_PAUSE_MS);
    }
    throw new Error("The test has ended.");
  };

  /** Subscribes, and again whenever the socket is lost. Returns a view of the latest result. */
  function follow(...request: Parameters<ApiClient["subscribe"]>): { latest?: Result } {
    const view: { latest?: Result } = {};
    void (async () => {
      while (state.running) {
        for await (const result of client.subscribe(...request)) {
          view.latest = result;
          if (result.errors && !isPassing(result)) return;
        }
        await sleep(10 * RETRY_PAUSE_MS);
      }
    })();
    return view;
  }

  /** Ends a server, lets `meanwhile` happen, and starts another in its place. */
  async function replace(index: number, end: "kill" | "stop", meanwhile = async () => {}) {
    const exitCode = await servers[index][end]();
    if (exitCode !== (end === "stop" ? 0 : null)) throw new Error(servers[index].output.stderr);
    await meanwhile();
    servers[index] = await serve(places[index]);
  }

  return { ...client, data, follow, replace, state };
}

export type Fleet = Awaited<ReturnType<typeof startFleet>>;

function isPassing({ errors = [] }: Result): boolean {
  return errors.every(({ extensions }) => /^(UNAVAILABLE|SOCKET_CLOSED)$/.test(extensions.code));
}
