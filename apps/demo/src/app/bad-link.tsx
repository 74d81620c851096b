import type { ReactElement } from 'react';
import { Explanation } from '../controls/explanation';
import { NORMAL_GAME } from '../links/link';
import { GameLink } from '../navigation/game-link';
import type { Problem } from '../rules/problem';
import { useWords } from '../words/use-words';

export function BadLink({ problem }: { problem: Problem }): ReactElement {
  const words = useWords();
  return (
    <section className="card message">
      <h2>{words.badLink}</h2>
      <Explanation problem={problem} />
      <GameLink className="button primary" to={NORMAL_GAME}>
        {words.normalGame}
      </GameLink>
    </section>
  );
}
