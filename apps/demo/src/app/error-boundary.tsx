import { Component, type ReactElement, type ReactNode } from 'react';
import { useWords } from '../words/use-words';

function ErrorNotice(): ReactElement {
  const words = useWords();
  return (
    <p role="alert" className="notice">
      {words.crashed}
      <button className="button" onClick={() => location.reload()}>
        {words.reload}
      </button>
    </p>
  );
}

/** Keeps the rest of the page working when a part throws, such as when its script fails to load. */
export class ErrorBoundary extends Component<{ children: ReactNode }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError(): object {
    return { hasFailed: true };
  }

  override render(): ReactNode {
    return this.state.hasFailed ? <ErrorNotice /> : this.props.children;
  }
}
