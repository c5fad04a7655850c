import type { ReactNode } from "react";
import { TowerGlyph } from "./tower-glyph.tsx";

export function Loading(): ReactNode {
  return (
    <div className="placeholder loading" role="status">
      <TowerGlyph />
      <p className="note">Loading…</p>
    </div>
  );
}
