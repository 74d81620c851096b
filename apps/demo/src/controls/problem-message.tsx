import type { ReactElement } from 'react';
import type { Problem } from '../rules/problem';
import { useWords } from '../words/use-words';

export function ProblemMessage({ problem }: { problem: Problem }): ReactElement {
  const words = useWords();
  return (
    <p role="alert" className="explanation">
      {problem.explain(words.problems)}
    </p>
  );
}
