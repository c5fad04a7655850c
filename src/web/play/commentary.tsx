import type { ReactNode } from "react";
import { errorMessage } from "../api/errors.ts";
import { describeEntry } from "../replay/describe-entry.ts";
import { plural } from "../ui/format.ts";
import { Notice, type Tone } from "../ui/notice.tsx";
import { countMoves, type OutboxState } from "./outbox.ts";

interface Props {
  state: OutboxState;
  /** What the player's hand is doing, if anything. */
  gesture?: string;
}

/** One line on what just happened, which screen readers announce. */
export function Commentary({ state, gesture }: Props): ReactNode {
  const [tone, text] = comment(state, gesture);
  return (
    <div className="commentary" role="status">
      {tone ? <Notice tone={tone}>{text}</Notice> : <p>{text}</p>}
    </div>
  );
}

function comment(
  { queue, offline, outcome, error, cancelled }: OutboxState,
  gesture?: string,
): [Tone | null, string] {
  if (offline) {
    const moves = countMoves(queue);
    const waiting = moves > 0 ? `${plural(moves, "move")} will be sent when it is back.` : "";
    return ["warning", `No connection. ${waiting || "Trying again…"}`];
  }
  if (error) return ["bad", errorMessage(error)];
  if (gesture) return [null, gesture];
  if (outcome?.refusal) {
    const later = cancelled ? ` ${plural(cancelled, "later move")} could not be played.` : "";
    return ["bad", outcome.refusal.message + later];
  }
  const entry = outcome?.entries.at(-1);
  if (entry) return [entry.kind === "HINT" ? "info" : null, `${describeEntry(entry)}.`];
  return [null, queue.length > 0 ? "" : "Drag a disk, or choose one peg and then another."];
}
