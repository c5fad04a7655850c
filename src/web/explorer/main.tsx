import { createGraphiQLFetcher } from "@graphiql/toolkit";
import { GraphiQL } from "graphiql";
import { HTTP_URL, SOCKET_URL } from "../api/endpoint.ts";
import logo from "../shell/logo.svg";
import { mount } from "../shell/mount.tsx";
import { AccessibleEditors } from "./accessible-editors.ts";
import { ExamplePicker, EXAMPLES } from "./example-picker.tsx";
import "graphiql/style.css";
import "./explorer.css";

const fetcher = createGraphiQLFetcher({
  url: HTTP_URL,
  subscriptionUrl: SOCKET_URL,
  enableIncrementalDelivery: false,
});

mount(
  <>
    <header>
      <a href=".">
        <img src={logo} alt="" width={32} height={32} />
        Hanoi
      </a>
      <h1>API explorer</h1>
    </header>
    <main>
      <GraphiQL
        fetcher={fetcher}
        defaultQuery={EXAMPLES.Solve}
        defaultEditorToolsVisibility={false}
        forcedTheme="system"
        // Its history holds the headers that were sent, tokens among them.
        storage={sessionStorage}
      >
        <GraphiQL.Logo>
          <ExamplePicker />
          <AccessibleEditors />
        </GraphiQL.Logo>
      </GraphiQL>
    </main>
  </>,
);
