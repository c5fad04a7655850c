import { send } from "./client.ts";
import type { Server } from "./process.ts";
import { race, type Runner } from "./race.ts";
import type { Options } from "./rounds.ts";
import { startFloor, startPeer, startProduct } from "./servers.ts";

/** A floor that gets the first request of `runner` and gives its reply, again and again. */
export async function floorOf(runner: Runner): Promise<Runner & AsyncDisposable> {
  const load = await runner.prepare();
  const [call = {}] = load.calls;
  const server = await startFloor(await send(runner.server, load.query, call));
  return {
    server,
    prepare: () => ({ ...load, calls: [call] }),
    [Symbol.asyncDispose]: () => server[Symbol.asyncDispose](),
  };
}

/** Gives the product, both peers and the floor the same work. Returns the product's lead. */
export async function racePeers(
  title: string,
  runnerOn: (server: Server) => Runner | Promise<Runner>,
  options: Options & { connections?: number },
): Promise<{ overFast: number; overStock: number }> {
  await using productServer = await startProduct();
  await using fastServer = await startPeer("fast");
  await using stockServer = await startPeer("stock");
  const product = await runnerOn(productServer);
  const fast = await runnerOn(fastServer);
  const stock = await runnerOn(stockServer);
  await using floor = await floorOf(product);
  const rates = await race(title, { product, fast, stock, floor }, options);
  return { overFast: rates.product / rates.fast, overStock: rates.product / rates.stock };
}
