import type { IncomingMessage } from "node:http";
import { expect, test } from "@jest/globals";
import { describeSite, localUrl } from "../../src/server/site.ts";

const NETWORK = "192.0.2.10";
const at = (address: string) => ({ address, port: 4000, family: "" });

function describeFor(listening: string, caller: string, headers = {}, publicUrl?: string) {
  const request = {
    socket: { remoteAddress: caller, localAddress: listening },
    headers: { host: `${listening}:4000`, ...headers },
  } as IncomingMessage;
  return describeSite({ listening: at(listening), publicUrl }, request);
}

test("a server on loopback says that no other device can reach it", () => {
  expect(describeFor("127.0.0.1", "127.0.0.1")).toEqual({ loopbackOnly: true, joinUrls: [] });
});

test("a caller on the server's machine gets its network address", () => {
  expect(describeFor(NETWORK, NETWORK)).toEqual({
    loopbackOnly: false,
    joinUrls: [`http://${NETWORK}:4000`],
  });
});

test.each([
  ["another device", "192.0.2.11", {}],
  ["a page of another site", NETWORK, { origin: "https://other.example" }],
  ["a page whose name was pointed at this machine", NETWORK, { host: "other.example:4000" }],
  ["a caller behind a proxy", NETWORK, { "x-forwarded-for": "198.51.100.1" }],
])("%s learns no address", (_, caller, headers) => {
  expect(describeFor(NETWORK, caller, headers)).toEqual({ loopbackOnly: false, joinUrls: [] });
});

test("a public address is given to everyone", () => {
  const url = "https://school.example/hanoi";
  expect(describeFor("127.0.0.1", "192.0.2.11", {}, url)).toEqual({
    loopbackOnly: false,
    joinUrls: [url],
  });
});

test.each([
  ["0.0.0.0", "http://127.0.0.1:4000"],
  ["::1", "http://[::1]:4000"],
])("a server on %s prints %s", (address, url) => expect(localUrl(at(address))).toBe(url));
