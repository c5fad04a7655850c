import type { ReactNode } from "react";
import { EmptyState } from "../../ui/empty-state.tsx";
import { formatCount, plural } from "../../ui/format.ts";
import { Panel } from "../../ui/panel.tsx";

/** Where the bands end, as multiples of the optimum. */
const BAND_ENDS = [1, 1.25, 1.5, 2, 3, Infinity];

interface Props {
  /** Of each solver's best attempt. */
  moveCounts: number[];
  optimum: number;
  /** The class fills more than one page. */
  partial: boolean;
}

export function MovesChart({ moveCounts, optimum, partial }: Props): ReactNode {
  const ends = [...new Set(BAND_ENDS.map((multiple) => Math.ceil(multiple * optimum)))];
  const bands = ends.map((last, index) => {
    const first = (ends[index - 1] ?? optimum - 1) + 1;
    const students = moveCounts.filter((count) => count >= first && count <= last).length;
    return { first, last, students };
  });
  const most = Math.max(...bands.map(({ students }) => students));

  return (
    <Panel
      title="Moves against the optimum"
      note={`Each solver's best attempt${partial ? ", for the students on this page" : ""}.`}
    >
      {most === 0 ? (
        <EmptyState title="Nobody has solved it yet" />
      ) : (
        <dl className="moves-chart">
          {bands.map(({ first, last, students }) => (
            <div key={first} className={first === optimum ? "optimum" : ""}>
              <dt>
                {nameBand(first, last)}
                {first === optimum && ", the optimum"}
              </dt>
              <dd>
                <span
                  className="bar"
                  style={{ width: `calc((100% - 6rem) * ${students / most})` }}
                />
                {plural(students, "student")}
              </dd>
            </div>
          ))}
        </dl>
      )}
    </Panel>
  );
}

function nameBand(first: number, last: number): string {
  if (last === Infinity) return `${formatCount(first)} or more`;
  return first === last ? formatCount(first) : `${formatCount(first)} to ${formatCount(last)}`;
}
