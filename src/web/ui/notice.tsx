import { CircleAlert, CircleCheck, Info, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";

const ICONS = { info: Info, good: CircleCheck, warning: TriangleAlert, bad: CircleAlert };

export type Tone = keyof typeof ICONS;

interface Props {
  tone: Tone;
  role?: "alert" | "status";
  children: ReactNode;
}

export function Notice({ tone, role, children }: Props): ReactNode {
  const Icon = ICONS[tone];
  return (
    <div className={`notice ${tone}`} role={role}>
      <Icon />
      <div>{children}</div>
    </div>
  );
}
