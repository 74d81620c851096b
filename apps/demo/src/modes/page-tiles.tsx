import type { ReactElement } from 'react';
import { Icon, type IconName } from '../controls/icon';
import { formatPage, type PageName } from '../links/page';
import { ROOM_SERVER } from '../links/room-server';
import { GameLink } from '../navigation/game-link';
import { usePanelWords } from '../words/use-panel-words';

const PAGES: (PageName & IconName)[] = ROOM_SERVER ? ['campaign', 'online'] : ['campaign'];

/** The ways to play that have screens of their own. */
export function PageTiles(): ReactElement {
  const words = usePanelWords();
  return (
    <ul className="page-tiles">
      {PAGES.map((page) => (
        <li key={page} className="tile">
          <Icon name={page} />
          <GameLink to={formatPage({ page, values: {} })}>{words.pages[page][0]}</GameLink>
          <small>{words.pages[page][1]}</small>
        </li>
      ))}
    </ul>
  );
}
