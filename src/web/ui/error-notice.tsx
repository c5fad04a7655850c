import type { ReactNode } from "react";
import { errorMessage, isTemporary } from "../api/errors.ts";
import { Notice } from "./notice.tsx";

export function ErrorNotice({ error, retry }: { error: unknown; retry?: () => void }): ReactNode {
  if (!error) return null;
  return (
    <Notice tone="bad" role="alert">
      {errorMessage(error)}{" "}
      {retry && isTemporary(error) && (
        <button type="button" className="link" onClick={() => retry()}>
          Try again
        </button>
      )}
    </Notice>
  );
}
