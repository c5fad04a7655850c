// The least that a Node server can do: parse the request, and encode the reply in the REPLY_FILE.
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { ADDRESS } from "./settings.ts";

const reply: unknown = JSON.parse(readFileSync(process.env.REPLY_FILE ?? "", "utf8"));

const server = createServer((request, response) => {
  let body = "";
  request.setEncoding("utf8");
  request.on("data", (text: string) => (body += text));
  request.on("end", () => {
    JSON.parse(body);
    response.setHeader("content-type", "application/json").end(JSON.stringify(reply));
  });
});
server.listen(ADDRESS, () => {
  console.log(`http://${ADDRESS.host}:${(server.address() as AddressInfo).port}/graphql`);
});
