import { SnakeBoard } from '@snake/react';
import { useState, type ReactElement } from 'react';
import './brand-theme.css';

export default function BrandTheme(): ReactElement {
  const [isDark, setDark] = useState(false);
  return (
    <div style={{ display: 'grid', gap: 12 }}>
      <label style={{ display: 'flex', alignItems: 'center', gap: 8 }}>
        <input type="checkbox" checked={isDark} onChange={() => setDark(!isDark)} />
        Dark
      </label>
      {/* The variables can be set on any ancestor. The canvas follows when they change. */}
      <div className={isDark ? 'brand dark' : 'brand'}>
        <SnakeBoard seed={1} />
      </div>
    </div>
  );
}
