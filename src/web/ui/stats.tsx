import type { ReactNode } from "react";

/** Figures by their labels. One that is null is left out. */
export function Stats({ figures }: { figures: Record<string, ReactNode> }): ReactNode {
  return (
    <dl className="stats">
      {Object.entries(figures).map(
        ([label, value]) =>
          value != null && (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}
