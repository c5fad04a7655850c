import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";

type Cut = "before the commit" | "after the commit";

/** A network between a server and Postgres that fails on demand. */
export async function startProxy(databaseUrl: string) {
  const url = new URL(databaseUrl);
  const target = { host: url.hostname, port: Number(url.port || 5432) };
  const sockets = new Set<Socket>();
  const silenced = new WeakSet<Socket>();
  let frozen = false;
  let planned: { when: Cut; marker: string; done: () => void } | undefined;

  const server = createServer({ noDelay: true }, (client) => {
    const postgres = connect({ ...target, noDelay: true });
    const cut = () => [client, postgres].forEach((socket) => socket.destroy());
    for (const socket of [client, postgres]) {
      sockets.add(socket);
      if (frozen) silenced.add(socket);
      socket.on("error", cut).on("close", () => (sockets.delete(socket), cut()));
    }

    let loseAnswer = false;
    client.on("data", (bytes) => {
      if (silenced.has(client)) return;
      if (planned && bytes.includes(planned.marker)) {
        const { when, done } = planned;
        planned = undefined;
        done();
        if (when === "before the commit") return cut();
        loseAnswer = true;
      }
      postgres.write(bytes);
    });
    postgres.on("data", (bytes) => {
      if (loseAnswer) cut();
      else if (!silenced.has(postgres)) client.write(bytes);
    });
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  url.host = `127.0.0.1:${(server.address() as AddressInfo).port}`;

  const cutAll = () => sockets.forEach((socket) => socket.destroy());
  return {
    url: url.href,
    cutAll,
    /** Drops every packet, as a pulled cable does, and tells neither side. */
    freeze() {
      frozen = true;
      sockets.forEach((socket) => silenced.add(socket));
    },
    /** Lets new connections through. The old ones stay dead. */
    thaw: () => void (frozen = false),
    /** Cuts the next connection that sends `marker`, and resolves when one has. */
    cutAt: (marker: string, when: Cut) =>
      new Promise<void>((done) => (planned = { when, marker, done })),
    async remove() {
      server.close();
      cutAll();
      await once(server, "close");
    },
  };
}
