import { useEffect, useEffectEvent } from "react";

/** Runs an action when its key is pressed, unless a dialog is open. Keys are in lower case. */
export function useShortcuts(actions: Record<string, () => void>): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    if (!document.querySelector("dialog[open]")) actions[event.key.toLowerCase()]?.();
  });
  useEffect(() => {
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, []);
}
