import type { ReactElement } from 'react';
import { Icon } from '../controls/icon';
import { showPanel, type Panel } from '../links/navigation';
import { chooseLanguage, useLanguage, useWords } from '../words/use-words';

const PANELS: Panel[] = ['modes', 'settings', 'records', 'level', 'code'];

export function Header(): ReactElement {
  const words = useWords();
  const other = useLanguage() === 'en' ? 'ko' : 'en';
  return (
    <header className="header">
      <h1>
        <img src="icon.svg" alt="" width={32} height={32} />
        <span>{words.snake}</span>
      </h1>
      <nav>
        {PANELS.map((panel) => (
          <button key={panel} onClick={() => showPanel(panel)}>
            <Icon name={panel} />
            {words.nav[panel]}
          </button>
        ))}
      </nav>
      <button className="language" lang={other} onClick={() => chooseLanguage(other)}>
        {other === 'ko' ? '한국어' : 'English'}
      </button>
    </header>
  );
}
