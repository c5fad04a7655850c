import type { ReactNode } from "react";
import { stored, useStored } from "../../api/stored.ts";
import { Checkbox } from "../../ui/field.tsx";

// Stored, so that neither a reload nor a new tab puts names on the projector.
const namesHidden = stored(localStorage, "names-hidden");

export function useNamesHidden(): boolean {
  return useStored(namesHidden) !== null;
}

export function HideNames(): ReactNode {
  return (
    <Checkbox
      label="Hide names"
      checked={useNamesHidden()}
      onChange={({ target }) => namesHidden.set(target.checked ? "yes" : null)}
    />
  );
}
