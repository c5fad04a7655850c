// PGlite computes and waits for the disk synchronously, so it has a thread of its own. The thread
// says when it has started, and then answers each request of `EngineThread` in turn.
import { parentPort, workerData } from "node:worker_threads";
import { protocol } from "@electric-sql/pglite";
import { startPglite } from "./pglite.ts";
import type { ThreadReply, ThreadRequest } from "./thread.ts";

const { serialize } = protocol;
const reply = (message: ThreadReply): void => parentPort?.postMessage(message);

const pglite = await startPglite(workerData as string, (reason) => {
  reply(reason);
  return process.exit(1);
});

function exchange(request: Uint8Array): Uint8Array {
  const chunks: Uint8Array[] = [];
  // This runs to its end before it returns. `execProtocolRawSync` would parse and keep every answer.
  void pglite.execProtocolRawStream(request, {
    syncToFs: false,
    onRawData: (chunk) => chunks.push(chunk.slice()),
  });
  return new Uint8Array(Buffer.concat(chunks));
}

const greeting = exchange(serialize.startup({ user: "postgres", database: "postgres" }));

parentPort?.on("message", (request: ThreadRequest) => {
  if (request === "close") {
    void pglite.close().then(() => process.exit(0));
  } else if (request === "connect") {
    // PGlite has one session for good, so clear away what the last connection left in it.
    exchange(serialize.query("ROLLBACK"));
    exchange(serialize.query("DISCARD ALL"));
    reply(greeting);
  } else {
    reply(exchange(request));
  }
});
reply(greeting);
