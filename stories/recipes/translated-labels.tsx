import { koreanLabels, SnakeBoard, type Labels } from '@snake/react';
import { useState, type ReactElement } from 'react';
import { frenchLabels } from './french-labels';

const LABELS: Record<string, Labels> = { fr: frenchLabels, ko: koreanLabels };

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
