import { expect, test } from "@jest/globals";
import { newAccounts, RateLimit } from "../../src/accounts/rate-limit.ts";
import { useApi } from "../support/api.ts";
import { START, startGame } from "../support/game.ts";

const api = useApi();

const from = (address: string) => ({ database: api.database, address, authorization: undefined });

test("each address gets its own burst, and a refund gives a use back", () => {
  const limit = new RateLimit({ burst: 3, perMinute: 1, what: "guesses" });
  for (let use = 0; use < 3; use++) limit.spend(from("one"));
  expect(() => limit.spend(from("one"))).toThrow(
    "Too many guesses from your address: the limit is 3 at once, then 1 a minute.",
  );
  expect(() => limit.spend(from("other"))).not.toThrow();
  limit.refund(from("one"));
  expect(() => limit.spend(from("one"))).not.toThrow();
});

test("past a school's worth of new accounts, only those who have one can start a session", async () => {
  const { token } = await startGame(api);
  let allowed = 0;
  expect(() => {
    for (; allowed < 100_000; allowed++) newAccounts.spend(from("127.0.0.1"));
  }).toThrow("Too many new accounts");
  expect(allowed).toBeGreaterThan(2_000);

  // The allowance comes back at twenty a second, far slower than this spends it.
  const codes = await Promise.all(
    Array.from({ length: 200 }, () => api.errorCode(START, { puzzle: { n: 3 } })),
  );
  expect(codes).toContain("RATE_LIMITED");
  expect(await api.errorCode(START, { puzzle: { n: 3 } }, token)).toBeUndefined();
});
