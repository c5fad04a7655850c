import type { Client } from "urql";
import { isTemporary } from "../api/errors.ts";
import type { Session, Tower } from "../api/fragments.ts";
import { retryDelay } from "../api/retry.ts";
import { stored, type Stored } from "../api/stored.ts";
import { nextBatch, sendBatch, type Command, type Outcome } from "./commands.ts";

export interface OutboxState {
  /** The session as the server last confirmed it, and when by this device's clock. */
  session: Session;
  confirmedAt: number;
  /** What the player has done since. */
  queue: Command[];
  offline: boolean;
  /** How the latest request ended. */
  outcome?: Outcome;
  error?: unknown;
  /** How many queued moves its refusal cancelled. */
  cancelled?: number;
}

/**
 * Sends a player's commands in order, until the server answers.
 *
 * A request that got no answer may or may not have been played. So the queue is sent again, with
 * whatever has joined it meanwhile, under the same `expectedVersion`: the server recognises the
 * part it has seen and plays only the rest. The queue is saved in the tab, so it survives a reload.
 */
export class Outbox {
  private state: OutboxState;
  private readonly saved: Stored;
  private readonly listeners = new Set<() => void>();
  private sending = false;

  constructor(
    private readonly client: Client,
    session: Session,
  ) {
    this.saved = stored(sessionStorage, `outbox.${session.id}`);
    const unsent = JSON.parse(this.saved.get() ?? "{}") as Partial<OutboxState>;
    this.state = { session, confirmedAt: Date.now(), queue: [], offline: false, ...unsent };
  }

  readonly getState = (): OutboxState => this.state;

  /** The outbox works only while it is watched, so a game that was left has no second sender. */
  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    void this.flush();
    return () => this.listeners.delete(listener);
  };

  readonly send = (command: Command): void => {
    this.update({ queue: [...this.state.queue, command], outcome: undefined, error: undefined });
    void this.flush();
  };

  move(from: string, to: string): void {
    const { session, queue } = this.state;
    // `legalMoves` speaks only of the confirmed board. Past that, draw it and let the server judge.
    const drawn =
      queue.some((command) => command.kind === "move" && command.drawn) ||
      session.legalMoves.some((move) => move.from === from && move.to === to);
    // A move that is not legal is sent too: the server records it, and says why.
    this.send({ kind: "move", from, to, drawn });
  }

  private async flush(): Promise<void> {
    if (this.sending) return;
    this.sending = true;
    let failures = 0;
    while (this.state.queue.length > 0 && this.listeners.size > 0) {
      const { session, queue } = this.state;
      const batch = nextBatch(queue);
      try {
        const outcome = await sendBatch(this.client, session, batch);
        failures = 0;
        this.update({
          session: outcome.session,
          confirmedAt: Date.now(),
          ...remainder(this.state, batch.length, outcome),
          offline: false,
          outcome,
        });
      } catch (error) {
        if (isTemporary(error)) {
          this.update({ offline: true });
          await new Promise((resolve) => setTimeout(resolve, retryDelay(failures++)));
        } else {
          this.update({ queue: [], offline: false, error });
        }
      }
    }
    this.sending = false;
  }

  private update(change: Partial<OutboxState>): void {
    this.state = { ...this.state, ...change };
    if (this.listeners.size === 0) return;
    const { session, confirmedAt, queue } = this.state;
    this.saved.set(queue.length > 0 ? JSON.stringify({ session, confirmedAt, queue }) : null);
    for (const listener of this.listeners) listener();
  }
}

/** What is still to send once the first `sent` commands have been answered. */
function remainder(
  { session, queue }: OutboxState,
  sent: number,
  outcome: Outcome,
): Pick<OutboxState, "queue" | "cancelled"> {
  if (outcome.session.status !== "IN_PROGRESS") return { queue: [], cancelled: 0 };
  if (!outcome.refusal) return { queue: queue.slice(sent), cancelled: 0 };

  const violation = outcome.entries.find((entry) => entry.kind === "VIOLATION");
  const refusedAt = violation ? violation.version - session.version - 1 : 0;
  const refused = queue[refusedAt];
  const later = queue.slice(refusedAt + 1);
  // Later moves were made on the board as drawn. They stand only if that board was right.
  return violation && refused?.kind === "move" && !refused.drawn
    ? { queue: later, cancelled: 0 }
    : { queue: [], cancelled: countMoves(later) };
}

export function countMoves(commands: readonly Command[]): number {
  return commands.filter(({ kind }) => kind === "move").length;
}

/** The confirmed board with the queued moves drawn on it. */
export function drawnTowers({ session, queue }: OutboxState): Tower[] {
  const towers = session.towers.map(({ peg, disks }) => ({ peg, disks: [...disks] }));
  const disksOn = (name: string): number[] => towers.find(({ peg }) => peg === name)?.disks ?? [];
  for (const command of queue) {
    if (command.kind === "move" && command.drawn) {
      disksOn(command.to).push(...disksOn(command.from).splice(-1));
    }
  }
  return towers;
}
