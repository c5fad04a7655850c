import type { Assignment } from "../api/fragments.ts";
import { formatDuration, formatTime, listFacts, plural } from "../ui/format.ts";

export function describeAssignment({ puzzle, rules, maxAttempts, dueAt }: Assignment): string {
  return listFacts(
    plural(puzzle.n, "disk"),
    rules.moveLimit !== null && `at most ${plural(rules.moveLimit, "move")}`,
    rules.timeLimitSeconds !== null && `${formatDuration(rules.timeLimitSeconds)} on the clock`,
    rules.hintsAllowed ? "hints allowed" : "no hints",
    !rules.undoAllowed && "no undo",
    maxAttempts !== null && plural(maxAttempts, "attempt"),
    dueAt && `due ${formatTime(dueAt)}`,
  );
}
