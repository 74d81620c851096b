import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './app/app';
import { followAddress } from './links/navigation';
import './app/page.css';
import './controls/controls.css';
import './play/play.css';

followAddress();

createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
