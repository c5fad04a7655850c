-- CreateSchema
CREATE SCHEMA IF NOT EXISTS "public";

-- CreateEnum
CREATE TYPE "SessionStatus" AS ENUM ('IN_PROGRESS', 'SOLVED', 'ABANDONED', 'OUT_OF_MOVES', 'OUT_OF_TIME');

-- CreateEnum
CREATE TYPE "HistoryKind" AS ENUM ('MOVE', 'UNDO', 'HINT', 'VIOLATION');

-- CreateEnum
CREATE TYPE "Violation" AS ENUM ('SAME_PEG', 'EMPTY_PEG', 'NOT_TOP_DISK', 'LARGER_ON_SMALLER');

-- CreateTable
CREATE TABLE "Account" (
    "id" UUID NOT NULL,
    "tokenHash" TEXT NOT NULL,
    "studentId" UUID,

    CONSTRAINT "Account_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Session" (
    "id" UUID NOT NULL,
    "accountId" UUID NOT NULL,
    "assignmentId" UUID,
    "attemptNumber" INTEGER,
    "pegs" TEXT[],
    "start" TEXT NOT NULL,
    "goal" TEXT NOT NULL,
    "hintsAllowed" BOOLEAN NOT NULL,
    "undoAllowed" BOOLEAN NOT NULL,
    "moveLimit" INTEGER,
    "timeLimitSeconds" INTEGER,
    "revision" INTEGER NOT NULL,
    "status" "SessionStatus" NOT NULL,
    "version" INTEGER NOT NULL,
    "board" TEXT NOT NULL,
    "undoable" INTEGER NOT NULL,
    "moveCount" INTEGER NOT NULL,
    "detourCount" INTEGER NOT NULL,
    "violationCount" INTEGER NOT NULL,
    "undoCount" INTEGER NOT NULL,
    "hintCount" INTEGER NOT NULL,
    "closestBoard" TEXT NOT NULL,
    "closestVersion" INTEGER NOT NULL,
    "closestAt" TIMESTAMP(3) NOT NULL,
    "startedAt" TIMESTAMP(3) NOT NULL,
    "firstMoveAt" TIMESTAMP(3),
    "lastActiveAt" TIMESTAMP(3) NOT NULL,
    "finishedAt" TIMESTAMP(3),

    CONSTRAINT "Session_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "HistoryEntry" (
    "sessionId" UUID NOT NULL,
    "version" INTEGER NOT NULL,
    "kind" "HistoryKind" NOT NULL,
    "disk" INTEGER,
    "fromPeg" SMALLINT NOT NULL,
    "toPeg" SMALLINT NOT NULL,
    "violation" "Violation",
    "optimal" BOOLEAN,
    "board" TEXT NOT NULL,
    "moveCountBefore" INTEGER NOT NULL,
    "undoableBefore" INTEGER NOT NULL,
    "at" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "HistoryEntry_pkey" PRIMARY KEY ("sessionId","version")
);

-- CreateTable
CREATE TABLE "Classroom" (
    "id" UUID NOT NULL,
    "position" SERIAL NOT NULL,
    "teacherId" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "joinCode" TEXT,

    CONSTRAINT "Classroom_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Student" (
    "id" UUID NOT NULL,
    "classroomId" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "nameKey" TEXT NOT NULL,
    "sortKey" TEXT COLLATE "C" NOT NULL,
    "externalId" TEXT,

    CONSTRAINT "Student_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Assignment" (
    "id" UUID NOT NULL,
    "position" SERIAL NOT NULL,
    "classroomId" UUID NOT NULL,
    "title" TEXT NOT NULL,
    "pegs" TEXT[],
    "start" TEXT NOT NULL,
    "goal" TEXT NOT NULL,
    "hintsAllowed" BOOLEAN NOT NULL,
    "undoAllowed" BOOLEAN NOT NULL,
    "moveLimit" INTEGER,
    "timeLimitSeconds" INTEGER,
    "maxAttempts" INTEGER,
    "dueAt" TIMESTAMP(3),

    CONSTRAINT "Assignment_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Mistake" (
    "assignmentId" UUID NOT NULL,
    "accountId" UUID NOT NULL,
    "board" TEXT NOT NULL,
    "fromPeg" SMALLINT NOT NULL,
    "toPeg" SMALLINT NOT NULL,
    "kind" TEXT NOT NULL,
    "sessionId" UUID NOT NULL,

    CONSTRAINT "Mistake_pkey" PRIMARY KEY ("assignmentId","accountId","board","fromPeg","toPeg","kind")
);

-- CreateTable
CREATE TABLE "MistakeTally" (
    "assignmentId" UUID NOT NULL,
    "board" TEXT NOT NULL,
    "fromPeg" SMALLINT NOT NULL,
    "toPeg" SMALLINT NOT NULL,
    "kind" TEXT NOT NULL,
    "studentCount" INTEGER NOT NULL,

    CONSTRAINT "MistakeTally_pkey" PRIMARY KEY ("assignmentId","board","fromPeg","toPeg","kind")
);

-- CreateIndex
CREATE UNIQUE INDEX "Account_tokenHash_key" ON "Account"("tokenHash");

-- CreateIndex
CREATE UNIQUE INDEX "Account_studentId_key" ON "Account"("studentId");

-- CreateIndex
CREATE INDEX "Session_assignmentId_accountId_status_idx" ON "Session"("assignmentId", "accountId", "status");

-- CreateIndex
CREATE INDEX "Session_accountId_startedAt_id_idx" ON "Session"("accountId", "startedAt", "id");

-- CreateIndex
CREATE UNIQUE INDEX "Session_assignmentId_accountId_attemptNumber_key" ON "Session"("assignmentId", "accountId", "attemptNumber");

-- CreateIndex
CREATE UNIQUE INDEX "Classroom_joinCode_key" ON "Classroom"("joinCode");

-- CreateIndex
CREATE INDEX "Classroom_teacherId_idx" ON "Classroom"("teacherId");

-- CreateIndex
CREATE INDEX "Student_classroomId_sortKey_id_idx" ON "Student"("classroomId", "sortKey", "id");

-- CreateIndex
CREATE INDEX "Assignment_classroomId_idx" ON "Assignment"("classroomId");

-- CreateIndex
CREATE INDEX "Mistake_sessionId_idx" ON "Mistake"("sessionId");

-- CreateIndex
CREATE INDEX "MistakeTally_assignmentId_studentCount_board_fromPeg_toPeg__idx" ON "MistakeTally"("assignmentId", "studentCount" DESC, "board", "fromPeg", "toPeg", "kind");

-- AddForeignKey
ALTER TABLE "Account" ADD CONSTRAINT "Account_studentId_fkey" FOREIGN KEY ("studentId") REFERENCES "Student"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Session" ADD CONSTRAINT "Session_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Session" ADD CONSTRAINT "Session_assignmentId_fkey" FOREIGN KEY ("assignmentId") REFERENCES "Assignment"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "HistoryEntry" ADD CONSTRAINT "HistoryEntry_sessionId_fkey" FOREIGN KEY ("sessionId") REFERENCES "Session"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Classroom" ADD CONSTRAINT "Classroom_teacherId_fkey" FOREIGN KEY ("teacherId") REFERENCES "Account"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Student" ADD CONSTRAINT "Student_classroomId_fkey" FOREIGN KEY ("classroomId") REFERENCES "Classroom"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Assignment" ADD CONSTRAINT "Assignment_classroomId_fkey" FOREIGN KEY ("classroomId") REFERENCES "Classroom"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Mistake" ADD CONSTRAINT "Mistake_sessionId_fkey" FOREIGN KEY ("sessionId") REFERENCES "Session"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "MistakeTally" ADD CONSTRAINT "MistakeTally_assignmentId_fkey" FOREIGN KEY ("assignmentId") REFERENCES "Assignment"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- Every move rewrites its session's row; free space lets that skip the indexes.
ALTER TABLE "Session" SET (fillfactor = 70);

-- MistakeTally follows Mistake, cascades included. Both functions lock tallies in key order, so
-- concurrent writers wait for each other instead of deadlocking.
CREATE FUNCTION tally_added_mistakes() RETURNS trigger
LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO "MistakeTally" AS tally
        ("assignmentId", "board", "fromPeg", "toPeg", "kind", "studentCount")
    SELECT "assignmentId", "board", "fromPeg", "toPeg", "kind", count(*)
    FROM added
    GROUP BY 1, 2, 3, 4, 5
    ORDER BY 1, 2, 3, 4, 5
    ON CONFLICT ("assignmentId", "board", "fromPeg", "toPeg", "kind")
    DO UPDATE SET "studentCount" = tally."studentCount" + excluded."studentCount";
    RETURN NULL;
END
$$;

CREATE FUNCTION tally_removed_mistakes() RETURNS trigger
LANGUAGE plpgsql AS $$
BEGIN
    -- EXECUTE plans for this statement's rows. A plan cached for one student's few mistakes could
    -- take quadratic time over a whole classroom's.
    EXECUTE '
        SELECT FROM "MistakeTally"
        WHERE ("assignmentId", "board", "fromPeg", "toPeg", "kind") IN
            (SELECT "assignmentId", "board", "fromPeg", "toPeg", "kind" FROM removed)
        ORDER BY "assignmentId", "board", "fromPeg", "toPeg", "kind"
        FOR UPDATE';
    EXECUTE '
        MERGE INTO "MistakeTally" AS tally
        USING (
            SELECT "assignmentId", "board", "fromPeg", "toPeg", "kind", count(*) AS students
            FROM removed
            GROUP BY 1, 2, 3, 4, 5
        ) AS lost
        ON (tally."assignmentId", tally."board", tally."fromPeg", tally."toPeg", tally."kind") =
            (lost."assignmentId", lost."board", lost."fromPeg", lost."toPeg", lost."kind")
        WHEN MATCHED AND tally."studentCount" <= lost.students THEN DELETE
        WHEN MATCHED THEN UPDATE SET "studentCount" = tally."studentCount" - lost.students';
    RETURN NULL;
END
$$;

CREATE TRIGGER tally_added AFTER INSERT ON "Mistake"
REFERENCING NEW TABLE AS added
FOR EACH STATEMENT EXECUTE FUNCTION tally_added_mistakes();

CREATE TRIGGER tally_removed AFTER DELETE ON "Mistake"
REFERENCING OLD TABLE AS removed
FOR EACH STATEMENT EXECUTE FUNCTION tally_removed_mistakes();
