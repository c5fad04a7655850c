import { useState, type ReactNode } from "react";
import { useNavigate } from "react-router";
import { graphql } from "../api/graphql.ts";
import { useMutate } from "../api/request.ts";
import { guestToken } from "../api/tokens.ts";
import type { PuzzleInput } from "../puzzle/puzzle-choice.ts";
import { PuzzlePicker } from "../puzzle/puzzle-picker.tsx";
import { PuzzlePreview } from "../puzzle/puzzle-preview.tsx";
import { readRules, RulesInputs } from "../puzzle/rules-inputs.tsx";
import { Form, type FieldValue } from "../ui/form.tsx";
import { Page } from "../ui/page.tsx";
import { RecentGames } from "./recent-games.tsx";
import "./home-page.css";

const StartSession = graphql(`
  mutation StartSession($puzzle: PuzzleInput!, $rules: RulesInput!) {
    started: startSession(puzzle: $puzzle, rules: $rules) {
      token
      session {
        id
      }
    }
  }
`);

export function HomePage(): ReactNode {
  const startSession = useMutate(StartSession);
  const navigate = useNavigate();
  const [puzzle, setPuzzle] = useState<PuzzleInput>({ n: 5 });

  async function start(value: FieldValue): Promise<void> {
    const { started } = await startSession({ puzzle, rules: readRules(value) });
    if (started.token) guestToken.set(started.token);
    await navigate(`/games/${started.session.id}`);
  }

  return (
    <Page
      className="home"
      title="The Tower of Hanoi"
      lead="Carry the tower to the far peg. Move one disk at a time, and never set a larger disk on a smaller one."
    >
      <PuzzlePreview puzzle={puzzle} />
      <Form submit="Start playing" onSubmit={start}>
        <PuzzlePicker puzzle={puzzle} onChange={setPuzzle} />
        <details>
          <summary>Limits and help</summary>
          <RulesInputs defaults={{ hintsAllowed: true, undoAllowed: true }} />
        </details>
      </Form>
      <RecentGames />
    </Page>
  );
}
