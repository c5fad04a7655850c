import type { ReactNode } from "react";
import { useQuery } from "urql";
import { DiskCountField } from "../puzzle/disk-count-field.tsx";
import { PuzzleQuery } from "../puzzle/puzzle-query.ts";
import { Field } from "../ui/field.tsx";
import { readCount } from "../ui/format.ts";
import { Page } from "../ui/page.tsx";
import { Pending } from "../ui/pending.tsx";
import { Checker } from "./checker.tsx";
import { readNotation } from "./notations.ts";
import { useAddress } from "./use-address.ts";
import { Walkthrough } from "./walkthrough.tsx";
import "./solution.css";

const DEFAULT_DISKS = 4;
const PEG_LABELS = { from: "From", via: "Via", to: "To" };
const PEG_ROLES = ["from", "via", "to"] as const;

export function SolutionPage(): ReactNode {
  const [params, change] = useAddress();
  const n = Number(readCount(params.get("n")) ?? DEFAULT_DISKS);
  const choice = { n, from: params.get("from"), to: params.get("to"), via: params.get("via") };
  const [{ data, error }, retry] = useQuery({ query: PuzzleQuery, variables: choice });
  const puzzle = data?.solution.puzzle;

  return (
    <Page
      title="Watch the recursion"
      lead="To move n disks: move n − 1 aside, move disk n, then move them back on top."
      actions={
        <div className="fields puzzle-fields">
          <DiskCountField n={n} onChange={(disks) => change({ n: String(disks), move: "" })} />
          {PEG_ROLES.map((role) => (
            <Field
              key={role}
              label={PEG_LABELS[role]}
              placeholder={puzzle?.[role]}
              value={choice[role] ?? ""}
              onChange={({ target }) => change({ [role]: target.value })}
            />
          ))}
        </div>
      }
    >
      {puzzle ? (
        <Walkthrough
          key={[puzzle.n, puzzle.from, puzzle.via, puzzle.to].join("\n")}
          puzzle={puzzle}
          move={readCount(params.get("move")) ?? 0n}
          notation={readNotation(params.get("notation"))}
          onChange={change}
        />
      ) : (
        <Pending error={error} retry={retry} />
      )}
      <Checker puzzle={choice} />
    </Page>
  );
}
