import { describe, expect, jest, test } from "@jest/globals";
import { newAccounts } from "../../src/accounts/rate-limit.ts";
import { useApi } from "../support/api.ts";
import { post } from "./harness.ts";

/** The address that a new account is counted against. */
async function countedAddress(url: string, forwardedFor: string) {
  const spend = jest.spyOn(newAccounts, "spend");
  const query = "mutation { startSession(puzzle: { n: 3 }) { token } }";
  await post(url, { query }, { "x-forwarded-for": forwardedFor });
  const [[{ address }]] = spend.mock.calls;
  spend.mockRestore();
  return address;
}

describe("with no trusted proxy", () => {
  const api = useApi();

  test("a client cannot choose its address", async () => {
    expect(await countedAddress(api.url, "192.0.2.1")).toBe("127.0.0.1");
  });
});

describe("behind a trusted proxy", () => {
  const api = useApi({ trustedProxies: ["loopback"] });

  test("the client is the one that the proxy saw, whatever it claimed", async () => {
    expect(await countedAddress(api.url, "192.0.2.1, 198.51.100.7")).toBe("198.51.100.7");
  });
});
