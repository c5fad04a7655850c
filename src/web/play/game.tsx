import { Flag, Lightbulb, Undo2 } from "lucide-react";
import { useState, type ReactNode } from "react";
import type { Puzzle, Rules } from "../api/fragments.ts";
import { Board, type Hand } from "../board/board.tsx";
import { DialogButton } from "../ui/dialog-button.tsx";
import { Commentary } from "./commentary.tsx";
import { Counters } from "./counters.tsx";
import { GoalPicture } from "./goal-picture.tsx";
import { drawnTowers, type Outbox, type OutboxState } from "./outbox.ts";
import { PegControls } from "./peg-controls.tsx";
import { useShortcuts } from "./use-shortcuts.ts";
import "./game.css";

interface Props {
  outbox: Outbox;
  state: OutboxState;
  puzzle: Puzzle;
  rules: Rules;
}

/** A session in progress. */
export function Game({ outbox, state, puzzle, rules }: Props): ReactNode {
  const [hand, setHand] = useState<Hand>();
  const towers = drawnTowers(state);
  const topOf = (name: string): number | undefined =>
    towers.find(({ peg }) => peg === name)?.disks.at(-1);
  // Only the server knows the board after an undo, so nothing can be lifted until it answers.
  const undoing = state.queue.some(({ kind }) => kind === "undo");

  function hold(next?: Hand): void {
    if (!undoing) setHand(next);
  }

  function choose(peg: string): void {
    if (hand && hand.peg !== peg) outbox.move(hand.peg, peg);
    hold(hand || topOf(peg) === undefined ? undefined : { peg });
  }

  function ask(kind: "undo" | "hint"): void {
    if (state.offline || !(kind === "undo" ? rules.undoAllowed : rules.hintsAllowed)) return;
    setHand(undefined);
    outbox.send({ kind });
  }

  useShortcuts({
    ...Object.fromEntries(towers.map(({ peg }, index) => [index + 1, () => choose(peg)])),
    escape: () => setHand(undefined),
    u: () => ask("undo"),
    h: () => ask("hint"),
  });

  const hint = state.outcome?.entries.find(({ kind }) => kind === "HINT");
  const lifted = hand && topOf(hand.peg);
  return (
    <div className="stack">
      <div className="row spread">
        <Counters state={state} puzzle={puzzle} rules={rules} outbox={outbox} />
        <GoalPicture goal={puzzle.goal} />
      </div>
      <Board
        towers={towers}
        goal={puzzle.goal}
        hand={hand}
        tags={
          hint &&
          new Map([
            [hint.from, "From"],
            [hint.to, "To"],
          ])
        }
      >
        <PegControls towers={towers} hand={hand} onChoose={choose} onDrag={hold} />
      </Board>
      <div className="game-bar">
        <Commentary
          state={state}
          gesture={lifted ? `Disk ${lifted} is lifted. Choose a peg for it.` : undefined}
        />
        <div className="row">
          {rules.undoAllowed && (
            <button className="button" aria-disabled={state.offline} onClick={() => ask("undo")}>
              <Undo2 /> Undo
            </button>
          )}
          {rules.hintsAllowed && (
            <button className="button" aria-disabled={state.offline} onClick={() => ask("hint")}>
              <Lightbulb /> Hint
            </button>
          )}
          <DialogButton
            icon={Flag}
            label="Give up"
            title="Give up this game?"
            submit="Give up"
            danger
            onSubmit={() => outbox.send({ kind: "abandon" })}
          >
            <p>It ends unsolved. You can still watch its replay.</p>
          </DialogButton>
        </div>
      </div>
      <p className="note key-help">
        <kbd>1</kbd> <kbd>2</kbd> <kbd>3</kbd> choose a peg · <kbd>Esc</kbd> puts the disk back
        {rules.undoAllowed && (
          <>
            {" "}
            · <kbd>U</kbd> undoes
          </>
        )}
        {rules.hintsAllowed && (
          <>
            {" "}
            · <kbd>H</kbd> gives a hint
          </>
        )}
      </p>
    </div>
  );
}
