import type { ReactNode } from "react";
import { Field } from "../ui/field.tsx";
import { Form, type FieldValue } from "../ui/form.tsx";
import { formatCount, readCount } from "../ui/format.ts";

interface Props {
  total: bigint;
  onSeek: (position: bigint) => void;
}

export function JumpForm({ total, onSeek }: Props): ReactNode {
  function jump(value: FieldValue): void {
    const move = readCount(value("move"));
    if (move === undefined || move > total) {
      throw new Error(`Type a whole number from 0 to ${formatCount(total)}.`);
    }
    onSeek(move);
  }

  return (
    <div className="jump">
      <Form submit="Go" onSubmit={jump}>
        <Field label="Jump to move" name="move" inputMode="numeric" required />
      </Form>
    </div>
  );
}
