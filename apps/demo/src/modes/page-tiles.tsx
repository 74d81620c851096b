import type { ReactElement } from 'react';
import { Icon, type IconName } from '../controls/icon';
import { formatPageRoute, type PageName } from '../links/page-route';
import { ROOM_SERVER } from '../links/room-server';
import { GameLink } from '../navigation/game-link';
import { PANEL_WORDS } from '../words/panel-words';
import { useWords } from '../words/use-words';

const PAGES: (PageName & IconName)[] = ROOM_SERVER ? ['campaign', 'online'] : ['campaign'];

/** Tiles that link to the campaign and to online play. */
export function PageTiles(): ReactElement {
  const words = useWords(PANEL_WORDS);
  return (
    <ul className="page-tiles">
      {PAGES.map((page) => (
        <li key={page} className="tile">
          <Icon name={page} />
          <GameLink to={formatPageRoute({ page, values: {} })}>{words.pages[page][0]}</GameLink>
          <small>{words.pages[page][1]}</small>
        </li>
      ))}
    </ul>
  );
}
