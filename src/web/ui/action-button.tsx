import type { ReactNode } from "react";
import { ErrorNotice } from "./error-notice.tsx";
import { useAction } from "./use-action.ts";

interface Props {
  action: () => Promise<void>;
  primary?: boolean;
  children: ReactNode;
}

/** A button that asks the server for something, and says so beside it if that fails. */
export function ActionButton({ action, primary, children }: Props): ReactNode {
  const { run, busy, error } = useAction();
  return (
    <>
      <button
        type="button"
        className={primary ? "button primary" : "button"}
        aria-disabled={busy}
        onClick={() => run(action)}
      >
        {children}
      </button>
      <ErrorNotice error={error} />
    </>
  );
}
