import { LIMITS } from "../../graphql/limits.ts";
import { MAX_DISKS } from "../../hanoi/index.ts";

/** The sizes that a field inherits from the fields above it. */
export interface Scope {
  readonly disks: number;
  /** The length of the nearest page or batch. */
  readonly rows: number;
}

/** The arguments that decide a cost. */
export interface SizeArguments {
  n?: number;
  first?: number | null;
  last?: number | null;
  text?: string;
  csv?: string;
  moves?: unknown[];
  studentIds?: unknown[];
}

/** What a field costs beyond the one point that every field in the reply does. */
export interface CostRule {
  /** Points for the whole request, however often the field is resolved: its SQL is batched. */
  once?: number;
  /** The sizes that hold for this field and those below it. */
  scope?: (args: SizeArguments, outer: Scope) => Scope;
  /** Points each time the field is resolved. */
  work?: (scope: Scope, args: SizeArguments) => number;
  /** The length of a list. */
  length?: (scope: Scope) => number;
  /** Read from the database. Outside a mutation, `rows` is then the number really fetched. */
  stored?: true;
}

export const ROOT_SCOPE: Scope = { disks: MAX_DISKS, rows: 0 };

const STATEMENT = 2_000;
const STORED_ROW = 20;
const DISK = 0.125;
const EXPORT = 200_000;

/** A size outside its limit costs nothing, because the resolver refuses it with a better message. */
function accepted(size: number, limit: number): number {
  return size >= 0 && size <= limit ? size : 0;
}

function pageSize({ first, last }: SizeArguments, limit: number): number {
  return accepted(Math.min(first ?? last ?? LIMITS.defaultPage, last ?? Infinity), limit);
}

function countLines(text: string, limit: number): number {
  return text.split(/\r\n?|\n/, limit).length;
}

const withRows =
  (rows: (args: SizeArguments) => number): CostRule["scope"] =>
  (args, { disks }) => ({ disks, rows: rows(args) });

const fixed = (length: number): CostRule => ({ length: () => length });
const rows: CostRule = { length: (scope) => scope.rows };
const board: CostRule = { length: () => 3, work: (scope) => 4 + scope.disks * DISK };
const statement: CostRule = { once: STATEMENT };
const play: CostRule = { once: STATEMENT, scope: withRows(() => 1) };
const csvExport: CostRule = { work: () => EXPORT };
const prose: CostRule = { work: () => 4 };

function stored(most: (args: SizeArguments) => number): CostRule {
  return {
    once: STATEMENT,
    stored: true,
    scope: withRows(most),
    work: (scope) => scope.rows * STORED_ROW,
  };
}
const storedPage = stored((args) => pageSize(args, LIMITS.storedPage));
const storedList = (most: number): CostRule => ({ ...stored(() => most), ...rows });

/** Every list has a row. A root field without one costs a statement. */
export const COST_TABLE: Readonly<Record<string, CostRule | undefined>> = {
  "Query.solution": {
    scope: (args) => ({
      disks: accepted(args.n ?? 0, MAX_DISKS),
      rows: pageSize(args, LIMITS.solutionPage),
    }),
    work: (scope) => 50 + 2 * scope.disks,
  },
  "Query.checkSolution": { work: (_, { text = "" }) => 1_000 + text.length / 5 },
  "Query.server": { work: () => 1_000 },
  "Query.__schema": {},
  "Query.__type": {},

  "Mutation.makeMove": play,
  "Mutation.undoMove": play,
  "Mutation.takeHint": play,
  "Mutation.makeMoves": {
    once: STATEMENT,
    scope: withRows(({ moves = [] }) => accepted(moves.length, LIMITS.movesPerRequest)),
    work: (scope, { moves = [] }) => scope.rows * STORED_ROW + moves.length * 4,
  },
  "Mutation.importRoster": {
    once: STATEMENT,
    scope: withRows(({ csv = "" }) => countLines(csv, LIMITS.studentsPerClassroom)),
    work: (scope) => scope.rows * STORED_ROW,
  },
  "Mutation.resetStudentTokens": {
    ...rows,
    once: STATEMENT,
    scope: withRows(({ studentIds = [] }) =>
      accepted(studentIds.length, LIMITS.studentsPerClassroom),
    ),
    work: (scope) => scope.rows * STORED_ROW,
  },

  "SolutionConnection.edges": { ...rows, work: (scope) => scope.rows * 2 },
  "SolutionConnection.nodes": { ...rows, work: (scope) => scope.rows * 2 },
  "SolutionConnection.text": { work: (scope) => scope.rows * 2 },
  "Move.text": { work: () => 4 },
  "Move.towers": board,
  "Move.callStack": { length: (scope) => scope.disks, work: (scope) => scope.disks },
  "Puzzle.start": board,
  "Puzzle.goal": board,
  "Tower.disks": { work: (scope) => (scope.disks / 3) * DISK },
  "Verdict.towers": board,
  "Verdict.ignoredLines": { work: () => 1_000 * DISK },
  "ServerInfo.joinUrls": fixed(10),

  "Viewer.sessions": storedPage,
  "GameSession.towers": board,
  "GameSession.legalMoves": fixed(3),
  "GameSession.history": storedPage,
  "GameSessionConnection.edges": rows,
  "GameSessionConnection.nodes": rows,
  "GameSessionConnection.totalCount": statement,
  "HistoryEntry.towers": board,
  "HistoryEntryConnection.edges": rows,
  "HistoryEntryConnection.nodes": rows,
  "PlayPayload.entries": rows,

  "Viewer.classrooms": storedList(LIMITS.classroomsPerTeacher),
  "Classroom.students": storedPage,
  "Classroom.student": statement,
  "Classroom.assignments": storedList(LIMITS.assignmentsPerClassroom),
  "Classroom.report": statement,
  "Classroom.gradebookCsv": csvExport,
  "Student.progress": storedList(LIMITS.assignmentsPerClassroom),
  "Student.attempts": storedPage,
  "StudentConnection.edges": rows,
  "StudentConnection.nodes": rows,
  "StudentConnection.totalCount": statement,
  "Report.progress": storedPage,
  "Report.stuck": storedList(100),
  "Report.commonMistakes": storedList(10),
  "Report.attemptsCsv": csvExport,
  "ProgressConnection.edges": rows,
  "ProgressConnection.nodes": rows,
  "Mistake.towers": board,
  "ImportRosterPayload.rows": rows,

  // Averages over this schema, rounded up.
  "__Schema.types": fixed(80),
  "__Schema.directives": fixed(6),
  "__Type.fields": fixed(8),
  "__Type.inputFields": fixed(2),
  "__Type.enumValues": fixed(2),
  "__Type.interfaces": fixed(1),
  "__Type.possibleTypes": fixed(1),
  "__Type.description": prose,
  "__Field.args": fixed(2),
  "__Field.description": prose,
  "__InputValue.description": prose,
  "__Directive.args": fixed(1),
  "__Directive.locations": fixed(4),
};

export const DEFAULT_ROOT_RULE = statement;
