import type { ReactNode } from "react";
import { ErrorNotice } from "./error-notice.tsx";
import { Loading } from "./loading.tsx";
import { Page } from "./page.tsx";

interface Props {
  error: unknown;
  retry?: () => void;
}

/** Stands in for a part of a screen whose data is on its way, or failed to come. */
export function Pending({ error, retry }: Props): ReactNode {
  return error ? <ErrorNotice error={error} retry={retry} /> : <Loading />;
}

/** The same for a whole screen. */
export function PendingPage({ error, retry }: Props): ReactNode {
  if (!error) return <Loading />;
  return (
    <Page title="This screen could not be loaded">
      <ErrorNotice error={error} retry={retry} />
    </Page>
  );
}
