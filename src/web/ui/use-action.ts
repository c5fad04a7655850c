import { useState } from "react";

interface Action {
  /** Does nothing while an earlier run is unfinished, so a double click acts once. */
  run: (work: () => unknown) => void;
  busy: boolean;
  error: unknown;
}

/** Tracks work that the user started. */
export function useAction(): Action {
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<unknown>();

  function run(work: () => unknown): void {
    if (busy) return;
    setBusy(true);
    setError(undefined);
    Promise.resolve()
      .then(work)
      .catch(setError)
      .finally(() => setBusy(false));
  }

  return { run, busy, error };
}
