import { Component, type ReactNode } from 'react';
import { Notice } from '../controls/notice';
import { ReloadPrompt } from './update-notice';

/** Keeps the rest of the page working when a part throws, such as when its script fails to load. */
export class ErrorBoundary extends Component<{ children: ReactNode }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError(): object {
    return { hasFailed: true };
  }

  override render(): ReactNode {
    return this.state.hasFailed ? (
      <Notice kind="crash">
        <ReloadPrompt />
      </Notice>
    ) : (
      this.props.children
    );
  }
}
