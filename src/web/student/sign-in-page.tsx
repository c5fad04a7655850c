import type { ReactNode } from "react";
import { useNavigate, useSearchParams } from "react-router";
import { graphql } from "../api/graphql.ts";
import { useMutate } from "../api/request.ts";
import { studentToken } from "../api/tokens.ts";
import { CodeField, Field } from "../ui/field.tsx";
import { Form, type FieldValue } from "../ui/form.tsx";
import { Page } from "../ui/page.tsx";
import { Panel } from "../ui/panel.tsx";
import { TokenSignIn } from "../ui/token-sign-in.tsx";

const JoinClassroom = graphql(`
  mutation JoinClassroom($code: String!, $name: String!) {
    joinClassroom(code: $code, name: $name) {
      token
    }
  }
`);

export function SignInPage(): ReactNode {
  const [params] = useSearchParams();
  const navigate = useNavigate();
  const joinClassroom = useMutate(JoinClassroom);
  const linkedCode = params.get("code") ?? "";

  async function enter(token: string, address: string): Promise<void> {
    await navigate(address, { replace: true });
    studentToken.set(token);
  }

  async function join(value: FieldValue): Promise<void> {
    const joined = await joinClassroom({ code: value("code"), name: value("name") });
    await enter(joined.joinClassroom.token, "/student?joined");
  }

  return (
    <Page title="Join your class" lead="You stay signed in until you close this tab.">
      <div className="columns">
        <Panel title="First time here" note="Your teacher shows the code.">
          <Form submit="Join" onSubmit={join}>
            <CodeField key={linkedCode} label="Join code" name="code" defaultValue={linkedCode} />
            <Field label="Your name" name="name" required />
          </Form>
        </Panel>
        <TokenSignIn
          holder="student"
          note="It is on your card, or you noted it when you joined."
          onSignIn={(token) => enter(token, "/student")}
        />
      </div>
    </Page>
  );
}
