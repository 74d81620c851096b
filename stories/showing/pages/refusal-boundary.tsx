import { Component, type PropsWithChildren, type ReactNode } from 'react';

interface State {
  error?: Error;
}

/** Shows why a value was refused, in place of the story. */
export class RefusalBoundary extends Component<PropsWithChildren, State> {
  override state: State = {};

  static getDerivedStateFromError(error: Error): State {
    return { error };
  }

  override render(): ReactNode {
    const { error } = this.state;
    if (!error) return this.props.children;
    return (
      <p role="alert" className="story-note story-refusal">
        <strong>{error.message}</strong>
        <br />
        Change the value or reset the controls, and the example comes back.
      </p>
    );
  }
}
