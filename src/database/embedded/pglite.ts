import {
  closeSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { NodeFS } from "@electric-sql/pglite/nodefs";
import { KEYED_PLANS } from "../engine.ts";

/** Ends the engine on the spot. Throwing would not do: PGlite swallows exceptions and carries on. */
type Halt = (reason: string) => never;

/** The part of Emscripten's NODEFS that syncing needs. Only files have a descriptor, `nfd`. */
interface NodeFsModule {
  NODEFS: {
    realPath(node: unknown): string;
    stream_ops: { fsync?: (stream: { nfd?: number; node: unknown }) => number };
  };
}

function syncPath(path: string): void {
  // Windows cannot sync a folder, and syncs a file only if it is open for writing.
  const isFolder = statSync(path).isDirectory();
  if (isFolder && process.platform === "win32") return;
  const file = openSync(path, isFolder ? "r" : "r+");
  try {
    fsyncSync(file);
  } finally {
    closeSync(file);
  }
}

/** PGlite's own file system takes fsync for done without passing it on. */
class SyncingFS extends NodeFS {
  constructor(
    folder: string,
    private readonly halt: Halt,
  ) {
    super(folder);
  }

  override async init(...args: Parameters<NodeFS["init"]>): ReturnType<NodeFS["init"]> {
    const { emscriptenOpts } = await super.init(...args);
    const passOnFsync = (module: unknown): void => {
      const { NODEFS } = module as NodeFsModule;
      NODEFS.stream_ops.fsync = ({ nfd, node }) => {
        try {
          if (nfd === undefined) syncPath(NODEFS.realPath(node));
          else fsyncSync(nfd);
        } catch (error) {
          this.halt(String(error));
        }
        return 0;
      };
    };
    const preRun = [...(emscriptenOpts.preRun ?? []), passOnFsync];
    return { emscriptenOpts: { ...emscriptenOpts, preRun } };
  }
}

const START_PARAMS = [
  // -F turns fsync off, and Emscripten's fdatasync, the default method, does nothing.
  ...PGlite.defaultStartParams.filter((param) => param !== "-F"),
  ...["-c", "wal_sync_method=fsync"],
  ...["-c", "timezone=UTC"],
  ...["-c", KEYED_PLANS],
  // ANALYZE holds up every request, so it reads a tenth of the usual sample.
  ...["-c", "default_statistics_target=10"],
  ...["-c", "log_min_messages=fatal", "-c", "log_line_prefix="],
];

/** Makes the cluster beside its place and then moves it in, so that it is whole or absent. */
async function createCluster(folder: string): Promise<void> {
  const draft = `${folder}.new`;
  rmSync(draft, { recursive: true, force: true });
  mkdirSync(draft, { mode: 0o700 });
  const pglite = await PGlite.create({ fs: new NodeFS(draft) });
  await pglite.close();
  for (const path of readdirSync(draft, { recursive: true, encoding: "utf8" })) {
    syncPath(join(draft, path));
  }
  syncPath(draft);
  renameSync(draft, folder);
  syncPath(dirname(folder));
}

/** Starts PGlite on `folder`, with every commit synced to disk. */
export async function startPglite(folder: string, halt: Halt): Promise<PGlite> {
  if (!existsSync(folder)) await createCluster(folder);
  return PGlite.create({
    fs: new SyncingFS(folder, halt),
    startParams: START_PARAMS,
    onStderr: (line) => /^(FATAL|PANIC):/.test(line) && halt(line),
  });
}
