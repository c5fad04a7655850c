import { beforeAll, afterAll, expect, test } from "@jest/globals";
import { openDatabase } from "../../src/database/open.ts";
import { schoolOn } from "../classrooms/school.ts";
import { forThisTest } from "../support/cleanup.ts";
import { createTestDatabase, silentLog, type TestDatabase } from "../support/database.ts";
import { settingsFor, startServerProcess } from "../support/server-process.ts";

const NAME = "Pupilname";
const MASKED = {
  message: "Something went wrong on the server.",
  locations: expect.any(Array),
  path: expect.any(Array),
  extensions: { code: "INTERNAL_SERVER_ERROR" },
};

// A real fault whose message quotes a student's name: the database refuses every new attempt.
let storage: TestDatabase;
beforeAll(async () => {
  storage = await createTestDatabase();
  const database = await openDatabase({ ...storage.options, log: silentLog });
  await database.prisma.$executeRawUnsafe(`CREATE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql
    AS $$ BEGIN RAISE 'No room for %', (SELECT string_agg(name, E'\\n    at ') FROM "Student"); END $$`);
  await database.prisma.$executeRawUnsafe(
    `CREATE TRIGGER fail BEFORE INSERT ON "Session" FOR EACH ROW EXECUTE FUNCTION fail()`,
  );
  await database.close();
});
afterAll(() => storage.drop());

test.each([undefined, "development", "production"])(
  "with NODE_ENV=%s, faults are masked, and logs and metrics hold no name or token",
  async (NODE_ENV) => {
    const settings = { NODE_ENV, HANOI_LOG_LEVEL: "debug", HANOI_METRICS_PORT: "0" };
    const server = await forThisTest(
      startServerProcess({ ...settingsFor(storage), ...settings }),
      ({ kill }) => kill(),
    );
    const lesson = schoolOn(server);
    const teacher = await lesson.open();
    const id = await lesson.assign(teacher);
    const [{ token }] = await lesson.enrol(teacher, [`${NAME} One`, `${NAME} Two`]);

    for (const send of [server.send, server.send, server.sendOverSocket]) {
      const start = `mutation ${NAME} { ${NAME}: startAttempt(assignmentId: "${id}") { id } }`;
      expect(await send(start, {}, token)).toEqual({ data: null, errors: [MASKED] });
      for (const query of [`{ ${NAME} }`, `{ "${token}`, "{ viewer { id } }"]) {
        const { errors } = await send(query, {}, `${token}${NAME}`);
        expect(Object.keys(errors![0].extensions)).toEqual(["code"]);
      }
    }
    await fetch(`${server.url}?query=${NAME}&token=${token}`);
    expect((await server.data("{ __schema { queryType { name } } }")).__schema).toEqual({
      queryType: { name: "Query" },
    });

    const metrics = await (await fetch(/http:\S+\/metrics/.exec(server.output.stdout)![0])).text();
    expect(metrics).toContain('hanoi_operation_errors_total{code="INTERNAL_SERVER_ERROR"} 3');
    expect(metrics).toContain('hanoi_operation_duration_seconds_count{field="startAttempt"} 3');
    expect(await server.stop()).toBe(0);

    const { stdout, stderr } = server.output;
    const logs = stderr
      .trimEnd()
      .split("\n")
      .map((line) => JSON.parse(line));
    expect(logs).toContainEqual(expect.objectContaining({ level: "debug", field: "importRoster" }));
    expect(logs.filter(({ level }) => level === "error")).toMatchObject(
      Array(3).fill({ time: expect.any(String), err: { stack: expect.any(Array) } }),
    );
    for (const secret of [NAME, token, teacher.token, teacher.joinCode]) {
      expect(stdout + stderr + metrics).not.toContain(secret);
    }
  },
);
