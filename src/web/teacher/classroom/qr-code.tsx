import type { ReactNode } from "react";
import { encode } from "uqr";

/** The margin that scanners need, in modules. */
const QUIET_ZONE = 4;

export function QrCode({ text }: { text: string }): ReactNode {
  const { data, size } = encode(text, { border: QUIET_ZONE, ecc: "M" });
  const modules = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg
      className="qr-code"
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label={`QR code for ${text}`}
    >
      <path d={modules.join("")} shapeRendering="crispEdges" />
    </svg>
  );
}
