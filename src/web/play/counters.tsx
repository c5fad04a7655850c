import type { ReactNode } from "react";
import type { Puzzle, Rules } from "../api/fragments.ts";
import { formatCount } from "../ui/format.ts";
import { Stats } from "../ui/stats.tsx";
import { Countdown } from "./countdown.tsx";
import type { Outbox, OutboxState } from "./outbox.ts";

interface Props {
  outbox: Outbox;
  state: OutboxState;
  puzzle: Puzzle;
  rules: Rules;
}

export function Counters({ outbox, state, puzzle, rules }: Props): ReactNode {
  const { session, confirmedAt, queue } = state;
  const limit = rules.moveLimit === null ? "" : ` of ${formatCount(rules.moveLimit)}`;

  // The server decides when time is up; the clock here only knows when to ask.
  function askIfOver(): void {
    if (queue.length === 0) outbox.send({ kind: "refresh" });
  }

  return (
    <Stats
      figures={{
        Moves: formatCount(session.moveCount) + limit,
        Shortest: formatCount(puzzle.optimalMoveCount),
        "To go": session.movesRemaining && formatCount(session.movesRemaining),
        Refused: session.violationCount,
        Hints: rules.hintsAllowed ? session.hintCount : null,
        "Time left":
          session.secondsLeft === null ? null : (
            <Countdown deadline={confirmedAt + session.secondsLeft * 1000} onEnd={askIfOver} />
          ),
      }}
    />
  );
}
