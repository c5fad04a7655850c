import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";

const MS_PER_CLOCK_TICK = 10;

/** A server process, which is stopped on disposal. */
export interface Server extends AsyncDisposable {
  url: string;
  memoryMb(): number;
  peakMemoryMb(): number;
  cpuMs(): number;
}

/** Only what is given, so that no setting of the caller's shell changes a result. */
export function environment(settings: NodeJS.ProcessEnv = {}): NodeJS.ProcessEnv {
  return { PATH: process.env.PATH, NODE_ENV: "production", ...settings };
}

/** Runs Node with `args`, and resolves once it has printed the address of its /graphql. */
export async function spawnServer(args: string[], settings: NodeJS.ProcessEnv): Promise<Server> {
  const child = spawn(process.execPath, args, {
    env: environment(settings),
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(child, "exit");
  const readProc = (file: string): string =>
    readFileSync(`/proc/${String(child.pid)}/${file}`, "utf8");
  const megabytes = (field: string): number =>
    (Number(new RegExp(`${field}:\\s*(\\d+)`).exec(readProc("status"))?.[1]) * 1024) / 1e6;

  const url = await new Promise<string>((resolve, reject) => {
    createInterface(child.stdout).on("line", (line) => {
      const address = /http:\S+\/graphql$/.exec(line);
      if (address) resolve(address[0]);
    });
    void exited.then(() => reject(new Error(`node ${args.join(" ")} did not start.`)));
  });
  return {
    url,
    memoryMb: () => megabytes("VmRSS"),
    peakMemoryMb: () => megabytes("VmHWM"),
    cpuMs() {
      const [user, system] = readProc("stat").split(" ").slice(13, 15);
      return (Number(user) + Number(system)) * MS_PER_CLOCK_TICK;
    },
    async [Symbol.asyncDispose]() {
      child.kill();
      await exited;
    },
  };
}
