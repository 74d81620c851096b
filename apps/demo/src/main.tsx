import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './app/app';
import { guardDoubleClicks } from './app/double-click-guard';
import { watchForUpdates } from './app/updates';
import { loadArtwork } from './theme/use-theme';
import { startNavigation } from './navigation/navigation';
import { loadLanguage } from './words/use-words';
import './app/page.css';
import './app/header.css';
import './controls/controls.css';
import './play/game-layout.css';
import './play/cards.css';
import './play/direction-pads.css';
import './play/small-screens.css';

startNavigation();
guardDoubleClicks();
void watchForUpdates();

// If the translations fail to load, the game opens in English.
void Promise.all([loadLanguage(), loadArtwork()]).finally(() =>
  createRoot(document.getElementById('root')!).render(
    <StrictMode>
      <App />
    </StrictMode>,
  ),
);
