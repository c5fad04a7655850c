import type { ReactNode } from "react";
import { useQuery } from "urql";
import type { Puzzle } from "../api/fragments.ts";
import { graphql } from "../api/graphql.ts";
import { diskColour } from "../board/geometry.ts";
import { plural } from "../ui/format.ts";
import { Panel } from "../ui/panel.tsx";
import { Pending } from "../ui/pending.tsx";

export const MOST_TREE_DISKS = 5;

const COLUMN = 24;
const ROW = 46;
const RADIUS = 13;

const TreeQuery = graphql(`
  query RecursionTree($n: Int!, $from: String!, $to: String!, $via: String!) {
    solution(n: $n, from: $from, to: $to, via: $via) {
      nodes {
        disk
        text
      }
    }
  }
`);

interface Props {
  puzzle: Puzzle;
  position: number;
  onSeek: (position: bigint) => void;
}

/** Each call makes one move, between its two subcalls. So the moves, in order, are the tree's columns. */
export function RecursionTree({
  puzzle: { n, from, to, via },
  position,
  onSeek,
}: Props): ReactNode {
  const [{ data, error }, retry] = useQuery({ query: TreeQuery, variables: { n, from, to, via } });
  const calls = (data?.solution.nodes ?? []).map(({ disk, text }, index) => {
    const number = index + 1;
    // A subtree reaches this far to each side of its root, and its parent stands just beyond.
    const reach = 2 ** (disk - 1);
    const parent = number + (number % (4 * reach) === reach ? reach : -reach);
    const open = Math.abs(number - position) < reach;
    return { disk, text, number, parent, open, y: (n - disk + 0.5) * ROW };
  });
  const width = (calls.length + 1) * COLUMN;

  return (
    <Panel
      title="Recursion tree"
      note="Each circle is a call, marked with its n. Filled ones have moved their disk, and the heavy line joins the open calls."
    >
      {data ? (
        <svg
          className="recursion-tree"
          viewBox={`0 0 ${width} ${n * ROW}`}
          style={{ maxWidth: `${width / 11}rem` }}
          role="img"
          aria-label={`A tree of ${plural(calls.length, "call")}, of which ${position} have moved their disk`}
        >
          {calls
            .filter(({ disk }) => disk < n)
            .map(({ number, parent, open, y }) => (
              <path
                key={number}
                className={open ? "open" : ""}
                d={`M${number * COLUMN} ${y}Q${number * COLUMN} ${y - ROW} ${parent * COLUMN} ${y - ROW}`}
              />
            ))}
          {calls.map(({ disk, text, number, open, y }) => (
            <g
              key={number}
              className={`${open ? "open" : ""} ${number <= position ? "done" : ""}`}
              transform={`translate(${number * COLUMN} ${y})`}
              color={diskColour(disk, n)}
              onClick={() => onSeek(BigInt(number))}
            >
              <title>{text}</title>
              <circle r={RADIUS} />
              <text>{disk}</text>
            </g>
          ))}
        </svg>
      ) : (
        <Pending error={error} retry={retry} />
      )}
    </Panel>
  );
}
