-- Both peers' tables. A board is text with one letter a disk, smallest first: its peg.
CREATE TABLE "Account" (
  id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
  "tokenHash" text NOT NULL UNIQUE
);

CREATE TABLE "Session" (
  id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
  "accountId" uuid NOT NULL REFERENCES "Account" ON DELETE CASCADE,
  board text NOT NULL,
  status text NOT NULL DEFAULT 'IN_PROGRESS',
  version int NOT NULL DEFAULT 0,
  "moveCount" int NOT NULL DEFAULT 0,
  "detourCount" int NOT NULL DEFAULT 0,
  "violationCount" int NOT NULL DEFAULT 0,
  "lastActiveAt" timestamp NOT NULL DEFAULT now()
);
CREATE INDEX ON "Session" ("accountId");

CREATE TABLE "Entry" (
  "sessionId" uuid REFERENCES "Session" ON DELETE CASCADE,
  version int,
  disk int,
  "fromPeg" text NOT NULL,
  "toPeg" text NOT NULL,
  violation text,
  board text NOT NULL,
  at timestamp NOT NULL DEFAULT now(),
  PRIMARY KEY ("sessionId", version)
);
