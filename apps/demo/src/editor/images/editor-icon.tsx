import type { ReactElement } from 'react';

/** SVG paths for a 24×24 view box. */
const PATHS = {
  line: 'M6 18 18 6M3 17h4v4H3zM17 3h4v4h-4z',
  box: 'M4 6h16v12H4z',
  erase: 'M9 19 4 14 14 4l7 7-8 8zM9 9l7 7M13 19h8',
  redo: 'M15 5l5 5-5 5M20 10H9a4.5 4.5 0 0 0 0 9h3',
  bot: 'M5 9h14v10H5zM12 9V5h.1M9 13v2M15 13v2M2 13v2M22 13v2',
  zoom: 'M10 4a6 6 0 1 0 .1 0M15 15l6 6M7 10h6M10 7v6',
  pan: 'M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3',
  across: 'M12 3v18M8 7v10H3zM16 7v10h5z',
  down: 'M3 12h18M7 8h10V3zM7 16h10v5z',
  add: 'M12 5v14M5 12h14',
  bin: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5',
  export: 'M12 4v11M8 11l4 4 4-4M5 20h14',
  import: 'M12 15V4M8 8l4-4 4 4M5 20h14',
};

export function EditorIcon({ name }: { name: keyof typeof PATHS }): ReactElement {
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden>
      <path d={PATHS[name]} />
    </svg>
  );
}
