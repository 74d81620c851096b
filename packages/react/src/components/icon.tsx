import type { CSSProperties, ReactElement } from 'react';

interface IconProps {
  /** SVG path data on a 24×24 grid, drawn as a line in the text's colour. */
  path: string;
  size: number | string;
  /** A colour for what the line encloses. */
  fill?: string;
  style?: CSSProperties;
}

export function Icon({ path, size, fill = 'none', style }: IconProps): ReactElement {
  return (
    <svg aria-hidden viewBox="0 0 24 24" width={size} height={size} style={style}>
      <path
        d={path}
        stroke="currentColor"
        strokeWidth={fill === 'none' ? 2.5 : 1.75}
        strokeLinecap="round"
        strokeLinejoin="round"
        style={{ fill }}
      />
    </svg>
  );
}
