import type { ReactNode } from "react";
import type { Rules } from "../api/fragments.ts";
import { Checkbox, Field } from "../ui/field.tsx";
import { optionalNumber, type FieldValue } from "../ui/form.tsx";

export function RulesInputs({ defaults }: { defaults: Partial<Rules> }): ReactNode {
  const { hintsAllowed, undoAllowed, moveLimit, timeLimitSeconds } = defaults;
  const limit = { type: "number", min: 1, max: 1_000_000, placeholder: "None" };
  return (
    <div className="stack">
      <div className="fields">
        <Field label="Move limit" name="moveLimit" {...limit} defaultValue={moveLimit ?? ""} />
        <Field
          label="Time limit (seconds)"
          name="timeLimitSeconds"
          {...limit}
          defaultValue={timeLimitSeconds ?? ""}
        />
      </div>
      <div className="row">
        <Checkbox label="Allow hints" name="hintsAllowed" defaultChecked={hintsAllowed} />
        <Checkbox label="Allow undo" name="undoAllowed" defaultChecked={undoAllowed} />
      </div>
    </div>
  );
}

export function readRules(value: FieldValue): Rules {
  return {
    hintsAllowed: value("hintsAllowed") !== "",
    undoAllowed: value("undoAllowed") !== "",
    moveLimit: optionalNumber(value("moveLimit")),
    timeLimitSeconds: optionalNumber(value("timeLimitSeconds")),
  };
}
