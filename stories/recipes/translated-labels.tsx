import { koreanLabels, SnakeBoard, type Labels } from '@snake/react';
import { useState, type ReactElement } from 'react';

// Any that you leave out stay in English. Type yours as `Labels` to be told which are missing.
const frenchLabels: Partial<Labels> = {
  board: 'Serpent',
  length: 'Longueur',
  start: 'Jouer',
  resume: 'Reprendre',
  restart: 'Rejouer',
  ready: 'Appuyez sur une flèche',
  readyByTouch: 'Glissez ou touchez pour jouer',
  playing: 'Partie en cours',
  paused: 'En pause',
  over: 'Partie terminée',
  won: 'Gagné !',
  wallDeath: 'Le serpent a heurté un mur',
  selfDeath: 'Le serpent s’est mordu',
};

const LABELS: Record<string, Partial<Labels>> = { fr: frenchLabels, ko: koreanLabels };

export default function Translated(): ReactElement {
  const [language, setLanguage] = useState('fr');
  return (
    <div style={{ display: 'grid', gap: 12 }}>
      <label style={{ display: 'flex', alignItems: 'center', gap: 8 }}>
        Language
        <select value={language} onChange={(event) => setLanguage(event.target.value)}>
          <option value="fr">Français</option>
          <option value="ko">한국어</option>
          <option value="en">English</option>
        </select>
      </label>
      {/* `lang` tells a screen reader which voice to use. */}
      <SnakeBoard seed={1} lang={language} labels={LABELS[language]} />
    </div>
  );
}
