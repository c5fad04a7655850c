import { useRef, type PointerEvent, type ReactNode } from "react";
import type { Tower } from "../api/fragments.ts";
import type { Hand } from "../board/board.tsx";
import { describeTower } from "../board/describe.ts";
import { LIFT_HEIGHT, type Point } from "../board/geometry.ts";

/** A press that strays less than this is a tap. */
const DRAG_THRESHOLD_PX = 8;

interface Props {
  towers: readonly Tower[];
  hand?: Hand;
  onChoose: (peg: string) => void;
  onDrag: (hand?: Hand) => void;
}

/** A button over each peg. Tap, Enter and Space choose it; a drag chooses the peg it ends on. */
export function PegControls({ towers, hand, onChoose, onDrag }: Props): ReactNode {
  const field = useRef<HTMLDivElement>(null);
  const press = useRef<{ x: number; y: number; down: boolean; dragged: boolean }>(null);

  function locate({ clientX, clientY }: PointerEvent): Point {
    const box = field.current?.getBoundingClientRect() ?? new DOMRect();
    return {
      x: clamp(((clientX - box.left) / box.width) * 100, 0, 99.9),
      y: clamp(((box.bottom - clientY) / box.height) * 100 - 5, 0, LIFT_HEIGHT),
    };
  }

  function start(event: PointerEvent): void {
    if (event.button !== 0 || !event.isPrimary) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    press.current = { x: event.clientX, y: event.clientY, down: true, dragged: false };
  }

  function follow(event: PointerEvent, { peg, disks }: Tower): void {
    const current = press.current;
    // With a disk lifted from elsewhere, a shaky tap must still drop it here.
    if (!current?.down || disks.length === 0 || (hand && hand.peg !== peg)) return;
    const distance = Math.hypot(event.clientX - current.x, event.clientY - current.y);
    current.dragged ||= distance > DRAG_THRESHOLD_PX;
    if (current.dragged) onDrag({ peg, at: locate(event) });
  }

  function finish(event: PointerEvent): void {
    if (!press.current?.down) return;
    press.current.down = false;
    if (!press.current.dragged) return;
    const target = towers[Math.floor((locate(event).x / 100) * towers.length)];
    if (target && event.type === "pointerup") onChoose(target.peg);
    else onDrag(undefined);
  }

  return (
    <div className="peg-controls" role="group" aria-label="Pegs">
      <div ref={field} className="peg-controls-field" />
      {towers.map((tower) => (
        <button
          key={tower.peg}
          className={tower.disks.length > 0 ? "loaded" : ""}
          aria-label={describeTower(tower)}
          aria-pressed={hand?.peg === tower.peg}
          onPointerDown={start}
          onPointerMove={(event) => follow(event, tower)}
          onPointerUp={finish}
          onPointerCancel={finish}
          onClick={({ detail }) => {
            // A drag with the mouse ends in a click too. A key's click has no `detail`.
            if (detail === 0 || !press.current?.dragged) onChoose(tower.peg);
          }}
        />
      ))}
    </div>
  );
}

function clamp(value: number, lowest: number, highest: number): number {
  return Math.min(Math.max(value, lowest), highest);
}
