import { useEffect, useEffectEvent, useState, type ReactNode } from "react";
import { formatDuration } from "../ui/format.ts";

interface Props {
  /** By this device's clock, which need not agree with the server's. */
  deadline: number;
  onEnd: () => void;
}

export function Countdown({ deadline, onEnd }: Props): ReactNode {
  const [now, setNow] = useState(Date.now);
  const tick = useEffectEvent(() => {
    setNow(Date.now());
    if (Date.now() >= deadline) onEnd();
  });
  useEffect(() => {
    const timer = setInterval(tick, 500);
    return () => clearInterval(timer);
  }, []);
  return <span role="timer">{formatDuration(Math.max(0, (deadline - now) / 1000))}</span>;
}
