import type { ReactNode } from "react";
import { graphql } from "../../api/graphql.ts";
import { useMutate } from "../../api/request.ts";
import { teacherToken } from "../../api/tokens.ts";
import { DialogButton } from "../../ui/dialog-button.tsx";
import { Checkbox } from "../../ui/field.tsx";
import { TokenDisplay } from "./token-display.tsx";
import { adoptNewToken } from "./unsaved-token.ts";

const ResetToken = graphql(`
  mutation ResetToken {
    resetToken
  }
`);

export function AccountButtons({ token }: { token: string }): ReactNode {
  const resetToken = useMutate(ResetToken);
  return (
    <>
      <DialogButton
        label="Your token"
        title="Your token"
        submit="Replace the token"
        danger
        onSubmit={async () => adoptNewToken((await resetToken({})).resetToken)}
      >
        <TokenDisplay token={token} />
        <p>If someone else has seen it, replace it. This one then stops working everywhere.</p>
      </DialogButton>
      <DialogButton
        label="Sign out as teacher"
        title="Sign out as teacher?"
        submit="Sign out"
        onSubmit={() => teacherToken.set(null)}
      >
        <p>This browser will forget your token, and you need it to sign in again.</p>
        <TokenDisplay token={token} />
        <Checkbox label="I have saved my token" required />
      </DialogButton>
    </>
  );
}
