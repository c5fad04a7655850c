import { useEffect } from "react";

const INTERVAL_MS = 5000;

/** Keeps a query fresh where the API has no subscription. A hidden tab asks for nothing. */
export function usePolling(refresh: () => void): void {
  useEffect(() => {
    const timer = setInterval(() => {
      if (!document.hidden) refresh();
    }, INTERVAL_MS);
    return () => clearInterval(timer);
  }, [refresh]);
}
