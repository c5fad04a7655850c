import { useEffect, useState } from "react";
import { useLocation, type Location } from "react-router";

/** Browsers refuse to rewrite the address as often as a slider moves. */
const SETTLE_MS = 300;

/** State that is kept in the address's query, so that it can be shared and reloaded. */
export function useAddress(): [URLSearchParams, (change: Record<string, string>) => void] {
  const visit = useLocation();
  const [edit, setEdit] = useState<{ visit: Location; query: string }>();
  const edited = edit?.visit === visit ? edit.query : undefined;

  useEffect(() => {
    if (edited === undefined) return;
    const before = location.hash;
    const timer = setTimeout(() => {
      // The user may have left meanwhile, for a screen that is still loading.
      if (location.hash !== before) return;
      history.replaceState(history.state, "", `#${visit.pathname}?${edited}`);
    }, SETTLE_MS);
    return () => clearTimeout(timer);
  }, [visit, edited]);

  const params = new URLSearchParams(edited ?? visit.search);
  function change(values: Record<string, string>): void {
    const entries = Object.entries({ ...Object.fromEntries(params), ...values });
    setEdit({ visit, query: String(new URLSearchParams(entries.filter(([, value]) => value))) });
  }
  return [params, change];
}
