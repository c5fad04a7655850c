import { Component, type ReactNode } from "react";
import { EmptyState } from "../ui/empty-state.tsx";
import { Page } from "../ui/page.tsx";

/** Catches a failed render, most often a part of the page that could not be downloaded. */
export class CrashBoundary extends Component<{ children: ReactNode }, { crashed: boolean }> {
  override state = { crashed: false };

  static getDerivedStateFromError(): { crashed: boolean } {
    return { crashed: true };
  }

  override render(): ReactNode {
    if (!this.state.crashed) return this.props.children;
    return (
      <Page title="This screen could not be shown">
        <EmptyState title="Check the connection, then reload">
          <button className="button primary" onClick={() => location.reload()}>
            Reload
          </button>
        </EmptyState>
      </Page>
    );
  }
}
