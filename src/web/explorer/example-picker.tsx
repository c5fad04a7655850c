import { useEditorContext } from "@graphiql/react";
import type { ReactNode } from "react";
import Check from "./examples/check.graphql?raw";
import Jump from "./examples/jump.graphql?raw";
import Play from "./examples/play.graphql?raw";
import Solve from "./examples/solve.graphql?raw";

export const EXAMPLES = { Solve, Jump, Check, Play };

export function ExamplePicker(): ReactNode {
  const { queryEditor } = useEditorContext({ nonNull: true });
  return (
    <div className="examples" role="group" aria-label="Examples">
      {Object.entries(EXAMPLES).map(([name, query]) => (
        <button key={name} onClick={() => queryEditor?.setValue(query)}>
          {name}
        </button>
      ))}
    </div>
  );
}
