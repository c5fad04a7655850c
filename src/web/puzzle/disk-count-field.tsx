import { useState, type ReactNode } from "react";
import { Field } from "../ui/field.tsx";
import { MOST_DISKS } from "./puzzle-choice.ts";

/** Lets the user type freely, and reports only the counts that make a puzzle. */
export function DiskCountField({
  n,
  onChange,
}: {
  n: number;
  onChange: (n: number) => void;
}): ReactNode {
  const [draft, setDraft] = useState<string>();
  return (
    <Field
      label="Disks"
      type="number"
      required
      min={1}
      max={MOST_DISKS}
      value={draft ?? n}
      onChange={({ target }) => {
        setDraft(target.value);
        if (target.validity.valid) onChange(target.valueAsNumber);
      }}
      onBlur={({ target }) => {
        if (target.validity.valid) setDraft(undefined);
      }}
    />
  );
}
