import type { ReactElement, ReactNode } from 'react';
import { CopyButton } from '../controls/copy-button';
import { Icon } from '../controls/icon';
import { linkToUrl, formatReplayLink } from '../links/link';
import { GameLink } from '../navigation/game-link';
import { useWords } from '../words/use-words';

interface ReplayActionsProps {
  /** The link to the game's rules. */
  rules: string;
  /** The game's replay text. */
  replay: string;
  children?: ReactNode;
}

/** Buttons to watch, race and share a finished game. */
export function ReplayActions({ rules, replay, children }: ReplayActionsProps): ReactElement {
  const words = useWords();
  return (
    <div className="actions">
      <GameLink className="button" to={formatReplayLink('replay', rules, replay)}>
        <Icon name="play" />
        {words.watch}
      </GameLink>
      <GameLink className="button" to={formatReplayLink('race', rules, replay)}>
        <Icon name="ghost" />
        {words.race}
      </GameLink>
      <CopyButton text={linkToUrl(formatReplayLink('replay', rules, replay))}>
        {words.copyLink}
      </CopyButton>
      {children}
    </div>
  );
}
