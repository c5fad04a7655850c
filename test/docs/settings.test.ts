import { readFileSync } from "node:fs";
import { expect, test } from "@jest/globals";
import { SERVE_SETTINGS } from "../../src/cli/serve-settings.ts";
import { DATABASE_SETTINGS } from "../../src/cli/settings.ts";

test("the operations page lists exactly the server's settings", () => {
  const section = /^## Settings$(.*?)^## /ms.exec(readFileSync("docs/operations.md", "utf8"))[1];
  const settings = Object.values({ ...SERVE_SETTINGS, ...DATABASE_SETTINGS });
  expect(section.match(/(?<=^\| `)\w+/gm).sort()).toEqual(
    settings.map(({ variable }) => variable).sort(),
  );
});
