import type { ReactNode } from "react";
import { Checkbox } from "../../ui/field.tsx";
import { Form } from "../../ui/form.tsx";
import { Notice } from "../../ui/notice.tsx";
import { Page } from "../../ui/page.tsx";
import { TokenDisplay } from "./token-display.tsx";
import { unsavedToken } from "./unsaved-token.ts";

export function SaveTokenPage({ token }: { token: string }): ReactNode {
  return (
    <Page
      className="narrow"
      title="Save your token"
      lead="It is the key to your classrooms. This browser remembers it, but any other will ask for it."
    >
      <div className="panel stack">
        <TokenDisplay token={token} />
        <Notice tone="warning">
          Whoever has it can see and erase your students' work. Keep it off the projector.
        </Notice>
        <Form submit="Continue" onSubmit={() => unsavedToken.set(null)}>
          <Checkbox label="I have saved my token" required />
        </Form>
      </div>
    </Page>
  );
}
