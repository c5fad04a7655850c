import { LIFT_HEIGHT, type Point } from "./geometry.ts";

const EASINGS = ["ease-in", "ease-in-out", "cubic-bezier(0.5, 0, 0.9, 0.6)"];

/** The way from one place to another: up the peg, across, and down. */
function route(from: Point, to: Point, released: boolean): Point[] {
  if (from.x === to.x) return [from, to];
  // A disk let go in mid-air is off its peg already.
  const height = released ? Math.max(from.y, to.y) : LIFT_HEIGHT;
  return [from, { x: from.x, y: height }, { x: to.x, y: height }, to];
}

/** Animates a disk that has just been placed at `to`. */
export function fly(
  disk: HTMLElement,
  from: Point,
  to: Point,
  released: boolean,
  duration: number,
): void {
  for (const earlier of disk.getAnimations()) earlier.cancel();
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;

  const points = route(from, to, released);
  let travelled = 0;
  const distances = points.map((point, index) => {
    const previous = points[index - 1] ?? point;
    // A board is about twice as wide as it is high.
    return (travelled += Math.hypot(2 * (point.x - previous.x), point.y - previous.y));
  });
  disk.animate(
    points.map(({ x, y }, index) => ({
      left: `${x}%`,
      bottom: `${y}%`,
      offset: (distances[index] ?? 0) / travelled,
      easing: points.length === 2 ? "ease-out" : EASINGS[index],
    })),
    duration * Math.min(1, 0.3 + travelled / 250),
  );
}
