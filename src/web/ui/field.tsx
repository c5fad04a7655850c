import { useId, type ComponentProps, type ReactNode } from "react";

type Labelled<Tag extends "input" | "select" | "textarea"> = ComponentProps<Tag> & {
  label: string;
};

function Label({
  text,
  children,
}: {
  text: string;
  children: (id: string) => ReactNode;
}): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{text}</label>
      {children(id)}
    </div>
  );
}

export function Field({ label, ...input }: Labelled<"input">): ReactNode {
  return <Label text={label}>{(id) => <input id={id} {...input} />}</Label>;
}

/** For a join code or a token, which a phone must not "correct". */
export function CodeField(props: Labelled<"input">): ReactNode {
  return (
    <Field
      className="code"
      required
      autoCapitalize="characters"
      autoCorrect="off"
      spellCheck={false}
      {...props}
    />
  );
}

export function SelectField({ label, ...select }: Labelled<"select">): ReactNode {
  return <Label text={label}>{(id) => <select id={id} {...select} />}</Label>;
}

export function TextAreaField({ label, ...textarea }: Labelled<"textarea">): ReactNode {
  return (
    <Label text={label}>
      {(id) => <textarea id={id} rows={6} spellCheck={false} {...textarea} />}
    </Label>
  );
}

export function Checkbox({ label, ...input }: Labelled<"input">): ReactNode {
  return (
    <label className="checkbox">
      <input type="checkbox" {...input} />
      {label}
    </label>
  );
}
