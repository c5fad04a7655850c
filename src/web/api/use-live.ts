import { use, useEffect, useState } from "react";
import { useSubscription, type AnyVariables, type TypedDocumentNode } from "urql";
import { SocketContext } from "./api-provider.tsx";
import { isTemporary } from "./errors.ts";
import { retryDelay } from "./retry.ts";

interface Live<Data> {
  data?: Data;
  /** Why there is no data. */
  error?: unknown;
  /** The data on screen may be behind, and will catch up by itself. */
  interrupted: boolean;
}

const NO_SOCKET = new Error(
  "No live connection: the server is away, or a proxy blocks WebSockets. Still trying…",
);

/** A subscription that outlasts a dropped socket and a database that is briefly away. */
export function useLive<Data, Variables extends AnyVariables>(
  query: TypedDocumentNode<Data, Variables>,
  variables: Variables,
): Live<Data> {
  const [{ data, error }, resubscribe] = useSubscription({ query, variables });
  const temporary = isTemporary(error);
  useEffect(() => {
    if (!temporary) return;
    const timer = setTimeout(resubscribe, retryDelay(3));
    return () => clearTimeout(timer);
  }, [error, temporary, resubscribe]);

  // urql forgets the data at an error.
  const [latest, setLatest] = useState(data);
  if (data && data !== latest) setLatest(data);

  const dropped = useSocketDropped();
  if (error && !temporary) return { error, interrupted: false };
  return { data: latest, error: dropped ? NO_SOCKET : error, interrupted: dropped || temporary };
}

function useSocketDropped(): boolean {
  const socket = use(SocketContext);
  const [dropped, setDropped] = useState(false);
  useEffect(() => socket?.on("connecting", setDropped), [socket]);
  useEffect(() => socket?.on("connected", () => setDropped(false)), [socket]);
  return dropped;
}
