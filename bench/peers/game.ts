const PEGS = ["A", "B", "C"];

export interface Move {
  from: string;
  to: string;
}

/** What a move changes in a session. */
export interface State {
  board: string;
  status: string;
  version: number;
  moveCount: number;
  detourCount: number;
  violationCount: number;
}

export interface Tower {
  peg: string;
  disks: number[];
}

export interface Turn {
  next: State;
  disk: number | null;
  refusal: { code: string } | null;
}

export function towersOf(board: string): Tower[] {
  return PEGS.map((peg) => {
    const disks = [];
    for (let disk = board.length; disk > 0; disk--) if (board[disk - 1] === peg) disks.push(disk);
    return { peg, disks };
  });
}

/** The length of the shortest way to a tower on C. */
export function movesRemaining(board: string): bigint {
  let moves = 0n;
  let target = 2;
  for (let index = board.length - 1; index >= 0; index--) {
    const peg = PEGS.indexOf(board.charAt(index));
    if (peg === target) continue;
    moves += 1n << BigInt(index);
    target = 3 - peg - target;
  }
  return moves;
}

function violationOf(board: string, { from, to }: Move): string | undefined {
  if (from === to) return "SAME_PEG";
  if (!board.includes(from)) return "EMPTY_PEG";
  if (board.includes(to) && board.indexOf(to) < board.indexOf(from)) return "LARGER_ON_SMALLER";
  return undefined;
}

export function play(state: State, move: Move): Turn {
  if (state.status !== "IN_PROGRESS") throw new Error("The session is over.");
  if (!PEGS.includes(move.from) || !PEGS.includes(move.to)) throw new Error("Unknown peg.");
  const code = violationOf(state.board, move);
  const board = code ? state.board : state.board.replace(move.from, move.to);
  const remaining = movesRemaining(board);
  const isDetour = !code && remaining >= movesRemaining(state.board);
  return {
    next: {
      board,
      status: remaining === 0n ? "SOLVED" : "IN_PROGRESS",
      version: state.version + 1,
      moveCount: state.moveCount + (code ? 0 : 1),
      detourCount: state.detourCount + (isDetour ? 1 : 0),
      violationCount: state.violationCount + (code ? 1 : 0),
    },
    disk: state.board.indexOf(move.from) + 1 || null,
    refusal: code ? { code } : null,
  };
}
