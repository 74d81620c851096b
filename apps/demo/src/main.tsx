import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './app/app';
import { loadArtwork } from './look/use-theme';
import { followAddress } from './navigation/navigation';
import { loadLanguage } from './words/use-words';
import './app/page.css';
import './app/header.css';
import './controls/controls.css';
import './play/table.css';
import './play/cards.css';
import './play/pads.css';
import './play/small-screens.css';

followAddress();

// If the words can't be fetched, the game opens in English.
void Promise.all([loadLanguage(), loadArtwork()]).finally(() =>
  createRoot(document.getElementById('root')!).render(
    <StrictMode>
      <App />
    </StrictMode>,
  ),
);
