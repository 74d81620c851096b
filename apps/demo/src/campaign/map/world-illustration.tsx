import type { ReactElement } from 'react';

function disc(x: number, y: number, radius: number): string {
  return `M${x - radius} ${y}a${radius} ${radius} 0 0 1 ${2 * radius} 0a${radius} ${radius} 0 0 1 ${-2 * radius} 0z`;
}

function box(x: number, y: number, width: number, height: number): string {
  return `M${x} ${y}h${width}v${height}h${-width}z`;
}

function tree(x: number, y: number, size: number): string {
  const crown = [
    disc(x, y, size),
    disc(x - size * 0.7, y + size / 2, size * 0.7),
    disc(x + size * 0.7, y + size / 2, size * 0.7),
  ];
  return [...crown, box(x - size / 6, y, size / 3, 200 - y)].join('');
}

function mirror(x: number, y: number, width: number): string {
  return `M${x} 190V${y}a${width / 2} ${width * 0.7} 0 0 1 ${width} 0V190z`;
}

function sparkle(x: number, y: number): string {
  return `M${x} ${y - 9}q1 8 9 9q-8 1-9 9q-1-8-9-9q8-1 9-9z`;
}

function reed(x: number, y: number): string {
  return `M${x - 4} ${y}a4 4 0 0 1 8 0v22a4 4 0 0 1-8 0z${box(x - 1, y - 14, 2, 214 - y)}`;
}

function column(x: number, y: number): string {
  return box(x - 4, y, 28, 7) + box(x, y, 20, 200 - y) + box(x - 4, 176, 28, 24);
}

/** Each world's SVG paths on a 280×200 canvas: background, foreground and highlights. */
const ILLUSTRATIONS: [far: string[], near: string[], lit: string[]][] = [
  [
    ['M0 150q70-40 150 0t130 50H0z', tree(190, 112, 24)],
    ['M0 178q110-22 230 22H0z', tree(76, 72, 42)],
    [disc(58, 68, 6), disc(96, 60, 6), disc(108, 98, 6), disc(44, 100, 6), disc(190, 112, 4)],
  ],
  [
    [
      'M0 110l50-30v30l50-30v30l50-30v120H0z',
      box(160, 50, 20, 150),
      disc(182, 32, 10),
      disc(204, 18, 14),
    ],
    [
      box(0, 186, 270, 14),
      box(20, 146, 38, 38),
      box(60, 146, 38, 38),
      box(40, 106, 38, 38),
      disc(205, 162, 24),
    ],
    [box(112, 122, 12, 16), box(128, 122, 12, 16), disc(205, 157, 6), box(202, 160, 6, 14)],
  ],
  [
    [mirror(12, 100, 50), mirror(160, 100, 50), mirror(220, 140, 32)],
    [mirror(72, 74, 78), box(0, 186, 270, 14)],
    ['M88 110l44-44v12l-44 44zM88 132l44-44v4l-44 44z', sparkle(178, 40), sparkle(40, 42)],
  ],
  [
    ['M0 168q60-12 130 2t150 30H0z', reed(130, 120), reed(150, 134), reed(208, 140)],
    ['M0 186q100-14 220 14H0z', reed(28, 92), reed(50, 70), reed(72, 108), reed(176, 150)],
    [
      'M180 22a32 32 0 1 0 30 46a28 28 0 0 1-30-46z',
      disc(100, 84, 3),
      disc(112, 140, 2),
      disc(226, 116, 3),
    ],
  ],
  [
    ['M90 200l80-100 100 100z'],
    [
      'M10 76V62l60-26 30 14-8 10 14 6v10z',
      column(20, 78),
      column(72, 78),
      'M126 200v-78l8 8 6-12 6 10v72z',
      box(0, 188, 220, 12),
      box(168, 172, 34, 14),
    ],
    [disc(214, 66, 20)],
  ],
];

/** The decorative picture behind a world on the map. */
export function WorldIllustration({ world }: { world: number }): ReactElement {
  return (
    <svg className="world-illustration" viewBox="0 0 280 200" aria-hidden>
      {ILLUSTRATIONS[world - 1]!.map((shapes, depth) => (
        <g key={depth}>
          {shapes.map((shape) => (
            <path key={shape} d={shape} />
          ))}
        </g>
      ))}
    </svg>
  );
}
