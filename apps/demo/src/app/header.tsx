import type { ReactElement } from 'react';
import { focusGame } from '../controls/focus-game';
import { Icon } from '../controls/icon';
import { ROOM_SERVER } from '../links/room-server';
import { GameLink } from '../navigation/game-link';
import { openPanel, type PanelName } from '../navigation/navigation';
import { chooseLanguage, useLanguage, useWords } from '../words/use-words';

const PANELS: PanelName[] = ['modes', 'settings', 'records', 'level', 'code'];

export function Header(): ReactElement {
  const words = useWords();
  const other = useLanguage() === 'en' ? 'ko' : 'en';

  function switchLanguage(): void {
    chooseLanguage(other);
    focusGame();
  }

  return (
    <header className="header">
      <h1>
        <img src="icon.svg" alt="" width={32} height={32} />
        <span>{words.snake}</span>
      </h1>
      <nav>
        <GameLink to="mode=campaign">
          <Icon name="campaign" />
          {words.campaign}
        </GameLink>
        {PANELS.map((panel) => (
          <button key={panel} onClick={() => openPanel(panel)}>
            <Icon name={panel} />
            {words.nav[panel]}
          </button>
        ))}
      </nav>
      {ROOM_SERVER && (
        <GameLink className="to-online" to="mode=online">
          <Icon name="online" />
          {words.playOnline}
        </GameLink>
      )}
      <button className="language" lang={other} onClick={switchLanguage}>
        {other === 'ko' ? '한국어' : 'English'}
      </button>
    </header>
  );
}
