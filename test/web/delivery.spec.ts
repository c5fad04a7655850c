import { gzipSync } from "node:zlib";
import type { Response } from "@playwright/test";
import { expect, test } from "./fixtures.ts";
import { button, field, heading } from "./steps.ts";

const FIRST_LOAD_BYTES = 200_000;

for (const area of ["", "solution", "student", "teacher"]) {
  test(`a first visit to /#/${area} loads under 200 kB gzipped, fonts included`, async ({
    page,
  }) => {
    const responses: Response[] = [];
    page.on("response", (response) => responses.push(response));
    await page.goto(`/#/${area}`);
    await expect(heading(page)).toBeVisible();
    await page.waitForLoadState("networkidle");

    const bodies = await Promise.all(responses.map((response) => response.body()));
    const bytes = bodies.reduce((sum, body) => sum + gzipSync(body).length, 0);
    test.info().annotations.push({ type: "gzipped bytes", description: String(bytes) });
    expect(responses.some((response) => response.url().endsWith(".woff2"))).toBe(true);
    expect(bytes).toBeLessThan(FIRST_LOAD_BYTES);
  });
}

test("the policy stops an inline script, and the tests notice", async ({ page, faults }) => {
  await page.goto("/");
  await expect(page.addScriptTag({ content: "alert(1)" })).rejects.toThrow();
  await expect.poll(() => faults.splice(0).join()).toContain("Content Security Policy");
});

test("a browser that opens /graphql gets the explorer, whose examples all run", async ({
  page,
}) => {
  const replies = {
    Solve: "Disk 1 moved from A to C",
    Jump: "64[A -> C]",
    Check: '"optimal": true',
    Play: '"legalMoves"',
  };
  await page.goto("/graphql");
  await expect(field(page, "Operation")).toBeAttached();
  await expect(page.getByRole("group", { name: "Examples" }).getByRole("button")).toHaveText(
    Object.keys(replies),
  );
  for (const [example, reply] of Object.entries(replies)) {
    await button(page, example).click();
    await page.getByRole("button", { name: "Execute query" }).click();
    await expect(page.getByRole("region", { name: "Result Window" })).toContainText(reply);
  }
  await field(page, "Operation").press("Tab");
  await expect(field(page, "Operation")).not.toBeFocused();
});
