import { type IncomingMessage, type Server, STATUS_CODES } from "node:http";
import type { Duplex } from "node:stream";
import { setImmediate } from "node:timers/promises";
import { CloseCode, handleProtocols, makeServer } from "graphql-ws";
import type { Logger } from "pino";
import { WebSocket, WebSocketServer } from "ws";
import { LARGE_TRANSFER_BYTES, overloaded } from "../load.ts";
import { bodyTooLarge, REQUEST_LIMITS } from "../request-limits.ts";
import { type Dependencies, socketOperations } from "./socket-operations.ts";

interface Options extends Dependencies {
  log: Logger;
  allowedOrigins?: string[];
  keepAliveMs?: number;
}

export interface WebSockets {
  /** Closes each socket as soon as it has no query or mutation in flight. */
  close(): Promise<void>;
  terminate(): void;
}

const KEEP_ALIVE_MS = 15_000;
const GOING_AWAY = 1001;
const MESSAGE_TOO_BIG = 1009;
const TRY_AGAIN_LATER = 1013;

/** ws refuses an oversized message from its header, but gives no reason. */
class ExplainingSocket extends WebSocket {
  override close(code?: number, reason?: string | Buffer): void {
    const error = code === MESSAGE_TOO_BIG ? bodyTooLarge() : undefined;
    super.close(code, error ? `${error.code}: ${error.message}` : reason);
  }
}

/** Serves graphql-ws at /graphql. */
export function serveWebSockets(server: Server, options: Options): WebSockets {
  const { load, log, allowedOrigins, keepAliveMs = KEEP_ALIVE_MS } = options;
  const operations = socketOperations(options);
  const running = new Set<Promise<unknown>>();
  const protocol = makeServer({
    ...operations,
    execute(args) {
      const reply = Promise.resolve(operations.execute?.(args) ?? {});
      running.add(reply);
      return reply.finally(() => running.delete(reply));
    },
  });
  const sockets = new WebSocketServer({
    noServer: true,
    path: "/graphql",
    maxPayload: REQUEST_LIMITS.bodyBytes,
    // One message in each turn of the event loop, so a flood on one socket holds up no other.
    allowSynchronousEvents: false,
    handleProtocols,
    WebSocket: ExplainingSocket,
  });
  let closing = false;

  function refusalOf({ headers: { origin, host } }: IncomingMessage): number | undefined {
    if (closing || !load.sockets.hasRoom()) return 503;
    if (!allowedOrigins || origin === undefined || allowedOrigins.includes(origin)) return;
    return URL.parse(origin)?.host === host ? undefined : 403;
  }

  server.on("upgrade", (request: IncomingMessage, stream: Duplex, head: Buffer) => {
    const status = refusalOf(request);
    if (status === undefined) return sockets.handleUpgrade(request, stream, head, open);
    stream.on("error", () => stream.destroy());
    const response = `HTTP/1.1 ${status} ${STATUS_CODES[status] ?? ""}\r\nConnection: close\r\n\r\n`;
    stream.end(response, () => stream.destroy());
  });

  /** Resolves once the message has left. Until then, a backlog stops the socket being read. */
  function send(socket: WebSocket, message: string): Promise<void> {
    const held = message.length >= LARGE_TRANSFER_BYTES ? message.length : 0;
    load.transferBytes.overdraw(held);
    return new Promise((resolve) => {
      socket.send(message, () => {
        load.transferBytes.release(held);
        if (socket.isPaused && socket.bufferedAmount < LARGE_TRANSFER_BYTES) socket.resume();
        resolve();
      });
      if (socket.bufferedAmount >= LARGE_TRANSFER_BYTES) socket.pause();
    });
  }

  async function receive(
    socket: WebSocket,
    message: Buffer,
    handle: (text: string) => Promise<void>,
  ): Promise<void> {
    if (closing || socket.readyState !== socket.OPEN) return;
    const held = message.length >= LARGE_TRANSFER_BYTES ? message.length : 0;
    if (held > 0 && !load.transferBytes.hasRoom(held)) {
      const { code, message: reason } = overloaded();
      return socket.close(TRY_AGAIN_LATER, `${code}: ${reason}`);
    }
    load.transferBytes.overdraw(held);
    try {
      await handle(message.toString());
    } catch (error) {
      log.warn({ err: error }, "A WebSocket message could not be handled.");
      socket.close(CloseCode.BadRequest, "Invalid message received");
    } finally {
      load.transferBytes.release(held);
    }
  }

  function open(socket: WebSocket, request: IncomingMessage): void {
    load.sockets.overdraw(1);
    let answered = true;
    socket.on("pong", () => (answered = true));
    const keepAlive = setInterval(() => {
      if (!answered) return socket.terminate();
      answered = false;
      socket.ping();
    }, keepAliveMs);

    const closed = protocol.opened(
      {
        protocol: socket.protocol,
        send: (message) => send(socket, message),
        close: (code, reason) => socket.close(code, reason),
        onMessage(handle) {
          socket.on("message", (message: Buffer) => void receive(socket, message, handle));
        },
      },
      request,
    );
    // ws closes the socket itself after an error.
    socket.on("error", (error) => log.debug({ err: error }, "A WebSocket failed."));
    socket.once("close", (code, reason) => {
      load.sockets.release();
      clearInterval(keepAlive);
      closed(code, reason.toString()).catch((error: unknown) => {
        log.error({ err: error }, "A subscription did not end cleanly.");
      });
    });
  }

  return {
    async close() {
      closing = true;
      await Promise.all(running);
      // Lets graphql-ws send their replies.
      await setImmediate();
      for (const socket of sockets.clients) socket.close(GOING_AWAY, "The server is stopping.");
      await new Promise((resolve) => sockets.close(resolve));
    },
    terminate() {
      for (const socket of sockets.clients) socket.terminate();
    },
  };
}
