import { once } from "node:events";
import { Duplex } from "node:stream";
import { Worker } from "node:worker_threads";

/** Starts a new session, stops the engine, or carries whole messages of Postgres's protocol. */
export type ThreadRequest = "connect" | "close" | Uint8Array;
/** Postgres's answer, or the reason why the engine has failed and its thread is ending. */
export type ThreadReply = Uint8Array | string;

// Node runs the thread, so it is the compiled file even when Jest runs this one from source.
const WORKER = new URL("../../../dist/database/embedded/worker.js", import.meta.url);
const TERMINATE = "X".charCodeAt(0);

/** The thread that runs PGlite, reached as if through a socket. */
export class EngineThread {
  readonly #worker: Worker;
  readonly #waiting: ((reply: Uint8Array) => void)[] = [];

  static async start(folder: string, onFailure: (reason: string) => void): Promise<EngineThread> {
    const worker = new Worker(WORKER, { workerData: folder, execArgv: [] });
    const [first] = (await once(worker, "message")) as [ThreadReply];
    if (typeof first === "string") throw new Error(first);
    return new EngineThread(worker, onFailure);
  }

  private constructor(worker: Worker, onFailure: (reason: string) => void) {
    this.#worker = worker;
    worker.on("message", (reply: ThreadReply) => {
      if (typeof reply === "string") onFailure(reply);
      else this.#waiting.shift()?.(reply);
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
    this.#worker.postMessage("close");
    await once(this.#worker, "exit");
  }
}
