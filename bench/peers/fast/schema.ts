export const schema = /* GraphQL */ `
  type Query {
    solution(n: Int!, first: Int, after: String): SolutionConnection!
  }

  type Mutation {
    startSession(puzzle: PuzzleInput!): StartSessionPayload!
    makeMove(sessionId: ID!, move: MoveInput!): PlayPayload!
  }

  type SolutionConnection {
    totalCount: String!
    edges: [MoveEdge!]!
    pageInfo: PageInfo!
  }

  type MoveEdge {
    cursor: String!
    node: Move!
  }

  type Move {
    number: String!
    disk: Int!
    from: String!
    to: String!
  }

  type PageInfo {
    hasNextPage: Boolean!
    endCursor: String
  }

  input PuzzleInput {
    n: Int!
  }

  input MoveInput {
    from: String!
    to: String!
  }

  type StartSessionPayload {
    session: GameSession!
    token: String
  }

  type PlayPayload {
    session: GameSession!
    refusal: Refusal
  }

  type Refusal {
    code: String!
  }

  type GameSession {
    id: ID!
    status: String!
    version: Int!
    towers: [Tower!]!
    movesRemaining: String!
    moveCount: Int!
    detourCount: Int!
    violationCount: Int!
  }

  type Tower {
    peg: String!
    disks: [Int!]!
  }
`;
