import type { ReactNode } from "react";
import { formatCount } from "../ui/format.ts";
import "./step-list.css";

const MOST_SHOWN_DIGITS = 6;

interface Props {
  steps: { number: string; text: ReactNode }[];
  current: bigint;
  onSeek: (position: bigint) => void;
}

export function StepList({ steps, current, onSeek }: Props): ReactNode {
  return (
    <ol className="step-list">
      {steps.map(({ number, text }) => (
        <li key={number}>
          <button
            aria-current={BigInt(number) === current && "step"}
            onClick={() => onSeek(BigInt(number))}
          >
            <span className="step-number">
              {number.length > MOST_SHOWN_DIGITS ? `…${number.slice(-3)}` : formatCount(number)}
            </span>{" "}
            <span>{text}</span>
          </button>
        </li>
      ))}
    </ol>
  );
}
