import type { ReactNode } from "react";
import { TowerGlyph } from "./tower-glyph.tsx";

export function EmptyState({
  title,
  children,
}: {
  title: string;
  children?: ReactNode;
}): ReactNode {
  return (
    <div className="placeholder">
      <TowerGlyph />
      <strong>{title}</strong>
      {children && <div className="note">{children}</div>}
    </div>
  );
}
