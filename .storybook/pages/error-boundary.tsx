import { Component, type PropsWithChildren, type ReactNode } from 'react';

interface State {
  error?: Error;
}

/** Shows the error for an invalid value, in place of the story. */
export class ErrorBoundary extends Component<PropsWithChildren, State> {
  override state: State = {};

  static getDerivedStateFromError(error: Error): State {
    return { error };
  }

  override render(): ReactNode {
    const { error } = this.state;
    if (!error) return this.props.children;
    return (
      <p role="alert" className="story-note story-error">
        <strong>{error.message}</strong>
        <br />
        Change the value or reset the controls, and the example comes back.
      </p>
    );
  }
}
