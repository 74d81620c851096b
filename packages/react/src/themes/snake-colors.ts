/**
 * Colours for a snake, which show on light floors and on dark ones.
 *
 * @example
 * <SnakeBoard theme={{ colors: { player1: snakeColors.violet } }} />
 */
export const snakeColors = {
  blue: '#3366ee',
  teal: '#0a9c9c',
  violet: '#9a4de6',
  pink: '#e83e9b',
  red: '#e5383b',
  orange: '#ee6f10',
  bronze: '#a8702a',
  slate: '#64748b',
} as const;
