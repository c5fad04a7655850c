import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { inCheckout, temporaryFolder } from "../harness/paths.ts";
import { mapValues } from "../harness/records.ts";
import { atLeast, atMost, printTable, type Target } from "../harness/report.ts";
import { alternate, type Options } from "../harness/rounds.ts";
import { shell } from "../harness/shell.ts";
import { median } from "../harness/statistics.ts";

const DISKS = 28;

export async function solve({ rounds }: Options): Promise<Target[]> {
  await using folder = await temporaryFolder();
  const files = {
    SOURCE: inCheckout("bench/peers/solve.c"),
    PEER: folder.file("solve"),
    USAGE: folder.file("usage"),
  };
  await shell('cc -O2 -o "$PEER" "$SOURCE"', files);
  const sum = await shell(`"$PEER" ${DISKS} | cksum`, files);
  assert.equal(await shell(`hanoi solve ${DISKS} | cksum`), sum);
  const [, bytes = ""] = sum.split(" ");

  const writers = {
    product: `"$NODE" "$HANOI" solve ${DISKS}`,
    C: `"$PEER" ${DISKS}`,
    "floor (zero bytes)": `dd if=/dev/zero bs=16K count=${bytes} iflag=count_bytes status=none`,
  };
  const results = await alternate(writers, rounds, async (writer) => {
    await shell(`command time -f "%e %M" -o "$USAGE" ${writer} | cat >/dev/null`, files);
    const [seconds, kibibytes] = (await readFile(files.USAGE, "utf8")).split(" ");
    return { seconds: Number(seconds), megabytes: (Number(kibibytes) * 1024) / 1e6 };
  });
  const rows = mapValues(results, (measured) => ({
    Seconds: median(measured.map(({ seconds }) => seconds)),
    "Peak MB": Math.max(...measured.map(({ megabytes }) => megabytes)),
  }));
  const work = `\`hanoi solve ${DISKS}\` into a pipe`;
  printTable(work, rows);
  return [
    atLeast(`${work}, against C`, rows.C.Seconds / rows.product.Seconds, 2),
    atMost(`${work}, peak memory`, rows.product["Peak MB"], 100, " MB"),
  ];
}
