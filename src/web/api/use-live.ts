import { use, useEffect, useState } from "react";
import {
  useSubscription,
  type AnyVariables,
  type CombinedError,
  type TypedDocumentNode,
} from "urql";
import { SocketContext } from "./api-provider.tsx";
import { retryDelay } from "./client.ts";
import { isTemporary } from "./errors.ts";

interface Live<Data> {
  data?: Data;
  error?: CombinedError;
  /** The data on screen may be behind, and will catch up by itself. */
  interrupted: boolean;
  retry: () => void;
}

/** A subscription that outlasts a dropped socket and a database that is briefly away. */
export function useLive<Data, Variables extends AnyVariables>(
  query: TypedDocumentNode<Data, Variables>,
  variables: Variables,
): Live<Data> {
  const [{ data, error }, resubscribe] = useSubscription(
    { query, variables },
    (_previous: Data | undefined, next) => next,
  );
  const temporary = isTemporary(error);
  useEffect(() => {
    if (!temporary) return;
    const timer = setTimeout(resubscribe, retryDelay(3));
    return () => clearTimeout(timer);
  }, [error, temporary, resubscribe]);

  const dropped = useSocketDropped();
  return {
    data,
    error: temporary ? undefined : error,
    interrupted: dropped || temporary,
    retry: () => resubscribe(),
  };
}

function useSocketDropped(): boolean {
  const socket = use(SocketContext);
  const [dropped, setDropped] = useState(false);
  useEffect(() => socket?.on("connecting", setDropped), [socket]);
  useEffect(() => socket?.on("connected", () => setDropped(false)), [socket]);
  return dropped;
}
