import type { ReactElement } from 'react';

/** SVG paths on a 24×24 grid. */
const PATHS = {
  campaign: 'M12 3l2.8 5.8 6.2.9-4.5 4.4 1.1 6.3-5.6-3-5.6 3 1.1-6.3L3 9.7l6.2-.9z',
  online: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM3 12h18M12 3q-7 9 0 18 7-9 0-18',
  modes: 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z',
  settings: 'M4 7h16M4 17h16M9 4v6M15 14v6',
  records: 'M7 4h10v6a5 5 0 0 1-10 0zM12 15v5M8 20h8M7 6H4q0 5 3 5M17 6h3q0 5-3 5',
  level: 'M4 20l1-5L16 4l4 4L9 19zM13 7l4 4',
  code: 'M8 7l-5 5 5 5M16 7l5 5-5 5M13 5l-2 14',
  close: 'M6 6l12 12M18 6 6 18',
  play: 'M7 5l12 7-12 7z',
  restart: 'M5 13a7 7 0 1 0 3-6.5L5 9M5 4v5h5',
  undo: 'M9 5l-5 5 5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3',
  map: 'M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14',
  ghost: 'M5 20v-9a7 7 0 0 1 14 0v9l-3.5-2-3.5 2-3.5-2zM10 11v1M14 11v1',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  picture: 'M4 5h16v14H4zM4 16l5-5 4 4 2-2 5 5M15 9h.1',
  shuffle: 'M3 7h4l8 10h6M3 17h4l8-10h6M18 4l3 3-3 3M18 14l3 3-3 3',
  remove: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5',
  done: 'M5 13l4 4L19 7',
  flame: 'M12 3q1 4 4 7a6.5 6.5 0 1 1-9 1q1 2 2 2-1-6 3-10z',
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): ReactElement {
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden>
      <path d={PATHS[name]} />
    </svg>
  );
}
