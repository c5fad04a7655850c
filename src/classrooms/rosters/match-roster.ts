import { nameKey } from "../../hanoi/index.ts";
import { groupBy } from "../grouping.ts";
import { personKey } from "../students/student-name.ts";
import type { RosterEntry } from "./read-roster.ts";

export interface Enrolled {
  readonly id: string;
  readonly nameKey: string;
  readonly externalId: string | null;
}

/** What an import does with one entry. */
export type Match =
  | { readonly kind: "new" }
  | { readonly kind: "enrolled"; readonly student: Enrolled }
  | { readonly kind: "problem"; readonly problem: string };

export interface MatchedEntry extends RosterEntry {
  readonly match: Match;
}

/**
 * Pairs entries with enrolled students: by external id, otherwise by name. An entry that could be
 * either of two people is left out with a reason, never guessed. The entries keep their order.
 */
export function matchRoster(
  entries: readonly RosterEntry[],
  enrolled: readonly Enrolled[],
): MatchedEntry[] {
  const enrolledById = groupBy(enrolled, idKey);
  const enrolledByName = groupBy(enrolled, (student) => student.nameKey);
  const entriesById = groupBy(entries, idKey);
  const matches = new Map<RosterEntry, Match>();

  for (const entry of entries) {
    const [first = entry] = entriesById.get(idKey(entry)) ?? [];
    const [student] = enrolledById.get(idKey(entry)) ?? [];
    if (first !== entry) matches.set(entry, problem(`Line ${first.line} has the same id.`));
    else if (student) matches.set(entry, { kind: "enrolled", student });
  }

  for (const [key, namesakes] of groupBy(entries, (entry) => personKey(entry.name))) {
    const students = enrolledByName.get(key ?? "") ?? [];
    const unclaimed = students.filter((student) => !entriesById.has(idKey(student)));
    const open = namesakes.filter((entry) => !matches.has(entry));
    const identified = open.filter((entry) => entry.externalId !== null);

    for (const [kind, rivals] of groupBy(identified, idKind)) {
      // Two ids of one kind are two people. A number and an address may be the same person's.
      const candidates = unclaimed.filter((student) => idKind(student) !== kind);
      const match = matchByName(candidates, identified.length);
      for (const entry of rivals) matches.set(entry, match);
    }

    const first = namesakes.find((entry) => entry.externalId !== null) ?? namesakes[0];
    for (const entry of open.filter(({ externalId }) => externalId === null)) {
      const match =
        first && first !== entry
          ? problem(
              `Line ${first.line} has the same name. If these are two people, give each an id.`,
            )
          : matchByName(students, 1);
      matches.set(entry, match);
    }
  }

  return entries.map((entry) => ({ ...entry, match: matches.get(entry) ?? { kind: "new" } }));
}

function matchByName(candidates: readonly Enrolled[], claimants: number): Match {
  const [student] = candidates;
  if (!student) return { kind: "new" };
  if (candidates.length > 1) {
    return problem(`This name fits ${candidates.length} students. Give the id they already have.`);
  }
  if (claimants > 1) {
    return problem(
      `One student has this name, and ${claimants} rows could be theirs. ` +
        "Import their row alone first, or rename them.",
    );
  }
  return { kind: "enrolled", student };
}

function problem(text: string): Match {
  return { kind: "problem", problem: text };
}

type Identified = Pick<Enrolled, "externalId">;

function idKey({ externalId }: Identified): string | null {
  return externalId === null ? null : nameKey(externalId);
}

function idKind({ externalId }: Identified): string | null {
  if (externalId === null) return null;
  return externalId.includes("@") ? "address" : "number";
}
