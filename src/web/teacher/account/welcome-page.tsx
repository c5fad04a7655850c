import type { ReactNode } from "react";
import { checkToken } from "../../api/check-token.ts";
import { teacherToken } from "../../api/tokens.ts";
import { Field, TokenField } from "../../ui/field.tsx";
import { Form, type FieldValue } from "../../ui/form.tsx";
import { Page } from "../../ui/page.tsx";
import { Panel } from "../../ui/panel.tsx";
import { useCreateClassroom } from "./use-create-classroom.ts";

export function WelcomePage(): ReactNode {
  const createClassroom = useCreateClassroom();

  async function signIn(value: FieldValue): Promise<void> {
    teacherToken.set(await checkToken(value("token"), "teacher"));
  }

  return (
    <Page
      title="Teach with the tower"
      lead="Set a puzzle, watch every student's board as they play, and see who needs you first."
    >
      <div className="columns">
        <Panel title="Start a classroom" note="It needs no e-mail address and no password.">
          <Form submit="Create classroom" onSubmit={createClassroom}>
            <Field label="Classroom name" name="name" required />
          </Form>
        </Panel>
        <Panel title="I have a token" note="You saved it when you created your first classroom.">
          <Form submit="Sign in" onSubmit={signIn}>
            <TokenField />
          </Form>
        </Panel>
      </div>
    </Page>
  );
}
