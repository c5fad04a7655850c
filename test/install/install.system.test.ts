import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { expect, test } from "@jest/globals";
import { clientFor } from "../support/api-client.ts";
import { forThisTest } from "../support/cleanup.ts";
import { eventually } from "../support/eventually.ts";
import { startGame } from "../support/game.ts";
import { emptyFolder } from "../support/resources.ts";

const BUILD_TOOLS = /node_modules\/(typescript|prisma|@prisma\/engines|vite|esbuild|jest|react)"/;

const CONSUMER = `
  import { createPuzzle, Solution } from "hanoi-api";
  const result = createPuzzle({ n: 64 });
  // @ts-expect-error The types are there: a result must be checked first.
  void result.value;
  if (result.ok) console.log(new Solution(result.value.start, result.value.goal).length);`;

// A user's shell has none of what `npm test` adds, such as this checkout's tools on the PATH.
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^npm_(?!config)/.test(name)),
  ),
  PATH: process.env.PATH!.replace(/[^:]*node_modules[^:]*:/g, ""),
  // With no mirror and no cache, the build cannot lean on Prisma's download of its schema engine.
  PRISMA_ENGINES_MIRROR: "http://127.0.0.1:1",
  XDG_CACHE_HOME: "/dev/null",
};

const run = async (cwd: string, command: string, ...args: string[]) =>
  (await promisify(execFile)(command, args, { cwd, env })).stdout;

/** Each gives what to name in `npm install`. Git's is the last commit, without later changes. */
const SOURCES = {
  "a tarball": async (folder: string) =>
    join(
      folder,
      (await run(".", "npm", "pack", "--ignore-scripts", "--pack-destination", folder)).trim(),
    ),
  "a git URL": async () => `git+${pathToFileURL(".").href}`,
};

async function npxServe(cwd: string): Promise<string> {
  const flags = ["--port=0", "--database-url=", "--data-dir=data"];
  // npx passes on no signal, so the server is ended through a process group of its own.
  const child = spawn("npx", ["--no", "--", "hanoi", "serve", ...flags], {
    cwd,
    env,
    detached: true,
  });
  const closed = once(child, "close");
  await forThisTest(child, () => (child.exitCode ?? process.kill(-child.pid!, "SIGKILL"), closed));
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (output += text));
  await eventually(() => expect(output).toContain("/graphql\n"), 120_000);
  return /http:\S+\/graphql/.exec(output)![0];
}

test.each(Object.keys(SOURCES))(
  "installed from %s, the package serves the API and the page, and exports the core",
  async (source) => {
    const folder = await emptyFolder();
    writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
    await run(
      folder,
      "npm",
      "install",
      "--prefer-offline",
      "--no-audit",
      await SOURCES[source](folder),
    );
    expect(readFileSync(join(folder, "package-lock.json"), "utf8")).not.toMatch(BUILD_TOOLS);

    const url = await npxServe(folder);
    expect((await (await startGame(clientFor(url))).move("AC")).session.version).toBe(1);
    const page = await (await fetch(new URL("/", url))).text();
    const script = await fetch(new URL(/<script[^>]* src="(.*?)"/.exec(page)![1], url));
    expect([script.status, script.headers.get("content-type")]).toEqual([
      200,
      expect.stringContaining("javascript"),
    ]);

    writeFileSync(join(folder, "consumer.ts"), CONSUMER);
    const tsc = resolve("node_modules/typescript/bin/tsc");
    await run(folder, process.execPath, tsc, "--strict", "--module", "nodenext", "consumer.ts");
    expect(await run(folder, process.execPath, "consumer.js")).toBe("18446744073709551615n\n");
  },
  600_000,
);
