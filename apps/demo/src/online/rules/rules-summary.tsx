import { useMemo, type CSSProperties, type ReactElement } from 'react';
import { isolateName } from '../../links/player-names';
import { TwistRules } from '../../play/twist-rules';
import { fullEngine } from '../../twists/full-engine';
import type { AnyTwistName } from '../../twists/names';
import { useWords } from '../../words/use-words';
import { getNextPlayers, type JoinedRoom } from '../joined-room';
import { ONLINE_WORDS } from '../words/online-words';
import { BoardPreview } from './board-preview';
import { describeRules } from './describe-rules';

interface RulesSummaryProps {
  room: JoinedRoom;
  levelName?: string;
}

/** Every rule of the next game. It includes the next board when the main board shows the last game. */
export function RulesSummary({ room, levelName }: RulesSummaryProps): ReactElement {
  const words = useWords(ONLINE_WORDS);
  const { rules, nextOptions, rivals, seats, game } = room;
  const options = useMemo(() => fullEngine.resolveOptions(rules), [rules]);
  const names = getNextPlayers(room).map(({ name }) => isolateName(name));
  const phrases = describeRules(options, names, words);
  if (rules.seed !== undefined) phrases.push(words.sameBoard);
  if (rivals && seats.some(({ isRival }) => isRival)) {
    phrases.push(words.rivalSkill(words.skills[rivals]));
  }
  const shape = { '--aspect': (options.cols + 1) / (options.rows + 1) } as CSSProperties;

  return (
    <section className="rules-summary" aria-label={words.roomRules}>
      {game && (
        <figure style={shape}>
          <BoardPreview options={nextOptions} />
          <figcaption>{words.nextBoard}</figcaption>
        </figure>
      )}
      {levelName && (
        <h3>
          <bdi>{levelName}</bdi>
        </h3>
      )}
      <ul className="chips">
        {phrases.map((phrase, index) => (
          <li key={index}>{phrase}</li>
        ))}
      </ul>
      {options.twists.length > 0 && <TwistRules twists={options.twists as AnyTwistName[]} />}
    </section>
  );
}
