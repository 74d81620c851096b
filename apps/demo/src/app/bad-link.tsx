import type { ReactElement } from 'react';
import { ProblemMessage } from '../controls/problem-message';
import { CLASSIC_LINK } from '../links/link';
import { GameLink } from '../navigation/game-link';
import type { Problem } from '../rules/problem';
import { useWords } from '../words/use-words';

export function BadLink({ problem }: { problem: Problem }): ReactElement {
  const words = useWords();
  return (
    <section className="card message">
      <h2>{words.badLink}</h2>
      <ProblemMessage problem={problem} />
      <GameLink className="button primary" to={CLASSIC_LINK}>
        {words.normalGame}
      </GameLink>
    </section>
  );
}
