import { Component, type PropsWithChildren, type ReactNode } from 'react';

interface State {
  error?: Error;
}

/** Shows why a set of options was refused, in place of the board. */
export class RefusalBoundary extends Component<PropsWithChildren, State> {
  override state: State = {};

  static getDerivedStateFromError(error: Error): State {
    return { error };
  }

  override render(): ReactNode {
    const { error } = this.state;
    return error ? <p role="alert">{error.message}</p> : this.props.children;
  }
}
