import { createGraphiQLFetcher } from "@graphiql/toolkit";
import { GraphiQL } from "graphiql";
import { HTTP_URL, SOCKET_URL } from "../api/endpoint.ts";
import { mount } from "../shell/mount.tsx";
import "graphiql/style.css";
import "./explorer.css";

const examples = import.meta.glob<string>("./examples/*.graphql", {
  query: "?raw",
  import: "default",
  eager: true,
});

const fetcher = createGraphiQLFetcher({
  url: HTTP_URL,
  subscriptionUrl: SOCKET_URL,
  enableIncrementalDelivery: false,
});

mount(
  <main>
    <h1>API explorer</h1>
    <GraphiQL
      fetcher={fetcher}
      defaultTabs={Object.values(examples).map((query) => ({ query }))}
      defaultEditorToolsVisibility={false}
      // Its history holds the headers that were sent, tokens among them.
      storage={sessionStorage}
    >
      <GraphiQL.Logo>
        <a href=".">Hanoi</a>
      </GraphiQL.Logo>
    </GraphiQL>
  </main>,
);
