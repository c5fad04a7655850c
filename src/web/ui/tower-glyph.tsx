import type { ReactNode } from "react";

export function TowerGlyph(): ReactNode {
  return (
    <svg className="tower-glyph" viewBox="0 0 48 36" aria-hidden>
      <rect x="15" y="2" width="18" height="9" rx="4.5" />
      <rect x="8" y="13.5" width="32" height="9" rx="4.5" />
      <rect x="1" y="25" width="46" height="9" rx="4.5" />
    </svg>
  );
}
