// PGlite computes and waits for the disk synchronously, so it has a thread of its own. The thread
// answers each request of `EngineThread` in turn.
import { parentPort, workerData } from "node:worker_threads";
import { protocol } from "@electric-sql/pglite";
import { startPglite } from "./pglite.ts";
import type { ThreadRequest } from "./thread.ts";

const port = parentPort;
if (!port) throw new Error("This module runs only as a worker thread.");

const pglite = await startPglite(workerData as string);
const { serialize } = protocol;
const greeting = pglite
  .execProtocolRawSync(serialize.startup({ user: "postgres", database: "postgres" }))
  .slice();

port.on("message", (request: ThreadRequest) => {
  if (request === "close") {
    void pglite.close().then(() => process.exit(0));
  } else if (request === "connect") {
    // PGlite has one session for good, so clear away what the last connection left in it.
    pglite.execProtocolRawSync(serialize.query("ROLLBACK"));
    pglite.execProtocolRawSync(serialize.query("DISCARD ALL"));
    port.postMessage(greeting);
  } else {
    const reply = pglite.execProtocolRawSync(request);
    port.postMessage(reply, [reply.buffer as ArrayBuffer]);
  }
});
port.postMessage("started");
