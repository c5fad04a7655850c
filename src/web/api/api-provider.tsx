import { createContext, useState, type ReactNode } from "react";
import { Provider } from "urql";
import { createApi } from "./client.ts";
import type { Socket } from "./socket.ts";

export const SocketContext = createContext<Socket | null>(null);

interface Props {
  token: string | null;
  children: ReactNode;
}

/** Everything inside speaks with `token`. A new token starts afresh, so nothing carries over. */
export function ApiProvider({ token, children }: Props): ReactNode {
  return (
    <Connection key={token} token={token}>
      {children}
    </Connection>
  );
}

function Connection({ token, children }: Props): ReactNode {
  const [{ client, socket }] = useState(() => createApi(token));
  return (
    <Provider value={client}>
      <SocketContext value={socket}>{children}</SocketContext>
    </Provider>
  );
}
