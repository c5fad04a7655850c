import { once } from "node:events";
import { Duplex } from "node:stream";
import { Worker } from "node:worker_threads";

/** Starts a new session, stops the engine, or carries whole messages of Postgres's protocol. */
export type ThreadRequest = "connect" | "close" | Uint8Array;

// Node runs the thread, so it is the compiled file even when Jest runs this one from source.
const WORKER = new URL("../../../dist/database/embedded/worker.js", import.meta.url);
const TERMINATE = "X".charCodeAt(0);

/** The thread that runs PGlite, reached as if through a socket. */
export class EngineThread {
  readonly #worker: Worker;
  readonly #waiting: ((reply: Uint8Array) => void)[] = [];

  static async start(folder: string): Promise<EngineThread> {
    const worker = new Worker(WORKER, { workerData: folder, execArgv: [] });
    await once(worker, "message");
    return new EngineThread(worker);
  }

  private constructor(worker: Worker) {
    this.#worker = worker;
    worker.on("message", (reply: Uint8Array) => this.#waiting.shift()?.(reply));
    worker.on("exit", () => {
      // Ends the process, whose next start recovers from the write-ahead log.
      throw new Error("The embedded database has stopped.");
    });
  }

  /** Opens the connection for `pg`. There is one session, so only the newest may be in use. */
  connect(): Duplex {
    let greeted = false;
    const socket = new Duplex({
      read: () => undefined,
      // pg writes the messages of one statement together, so they cross to the thread together.
      writev: (chunks, done) => {
        const bytes = Buffer.concat(chunks.map(({ chunk }) => chunk as Buffer));
        if (bytes[0] === TERMINATE) {
          socket.destroy();
        } else {
          // Copied, because a small Buffer is a view of a large one that would be sent whole.
          this.#worker.postMessage(greeted ? new Uint8Array(bytes) : "connect");
          this.#waiting.push((reply) => socket.push(reply));
          greeted = true;
        }
        done();
      },
    });
    return Object.assign(socket, {
      setNoDelay: () => socket,
      ref: () => socket,
      connect: () => process.nextTick(() => socket.emit("connect")),
    });
  }

  async stop(): Promise<void> {
    this.#worker.removeAllListeners("exit").postMessage("close");
    await once(this.#worker, "exit");
  }
}
