import type { ReactNode } from "react";
import { ErrorNotice } from "./error-notice.tsx";
import { useAction } from "./use-action.ts";

/** Reads a field by its name. An empty field and an unticked box give "". */
export type FieldValue = (name: string) => string;

export interface FormProps {
  submit: string;
  onSubmit: (value: FieldValue) => unknown;
  danger?: boolean;
  /** Further buttons. They come first, so a dialog never opens with the focus on Erase. */
  actions?: ReactNode;
  children?: ReactNode;
}

/** A form that keeps what was typed, and shows why, when `onSubmit` fails. */
export function Form({ submit, onSubmit, danger, actions, children }: FormProps): ReactNode {
  const { run, busy, error } = useAction();
  return (
    <form
      className="stack"
      autoComplete="off"
      onSubmit={(event) => {
        event.preventDefault();
        const data = new FormData(event.currentTarget);
        run(() => onSubmit((name) => (data.get(name) as string | null) ?? ""));
      }}
    >
      {children}
      <ErrorNotice error={error} />
      <div className="row form-buttons">
        {actions}
        <button className={`button ${danger ? "danger" : "primary"}`} aria-disabled={busy}>
          {submit}
        </button>
      </div>
    </form>
  );
}

export function optionalNumber(text: string): number | null {
  return text === "" ? null : Number(text);
}
