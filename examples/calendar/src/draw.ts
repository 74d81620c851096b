import * as canvasLibrary from '@napi-rs/canvas';
import { selectThings, type GameState } from '@snake/core';
import { createFrameDrawer } from '@snake/react/draw';
import type { Day } from './calendar';

export interface ColorScheme {
  background: string;
  text: string;
  snake: string;
  /** For an empty day, and then for ever higher counts. */
  days: string[];
}

export const COLOR_SCHEMES = {
  light: {
    background: '#ffffff',
    text: '#3d444d',
    snake: '#6d4fe0',
    days: ['#edf0f2', '#b5e3b0', '#6cc474', '#33994d', '#17652f'],
  },
  dark: {
    background: '#0e1116',
    text: '#c5ccd6',
    snake: '#a08cff',
    days: ['#1c222b', '#174a2a', '#1f7a3b', '#35ad52', '#6be07f'],
  },
} satisfies Record<string, ColorScheme>;

const CELL = 16;
/** The height of the month names above the board, and of the total below it. */
const CAPTION = 24;
const FONTS = 'Helvetica, Arial, "Liberation Sans", "DejaVu Sans", sans-serif';
const MONTH = new Intl.DateTimeFormat('en', { month: 'short', timeZone: 'UTC' });

/** Draws a state as it looks `elapsedMs` after its tick, or at rest. */
export type CalendarDrawer = (state: GameState, elapsedMs?: number) => canvasLibrary.ImageData;

export async function createCalendarDrawer(
  days: Day[],
  firstState: GameState,
  colors: ColorScheme,
): Promise<CalendarDrawer> {
  // The library draws only the snake, on a transparent layer. The food is drawn below, as days.
  const snakeLayer = canvasLibrary.createCanvas(1, 1);
  const hidden = { background: 'transparent', checker: 'transparent', food: 'transparent' };
  const drawSnake = await createFrameDrawer(snakeLayer, firstState, {
    theme: { frame: false, colors: { ...hidden, player1: colors.snake } },
    cellSize: CELL,
    canvasLibrary,
  });

  const [width, height] = [snakeLayer.width, snakeLayer.height + 2 * CAPTION];
  const context = canvasLibrary.createCanvas(width, height).getContext('2d');
  // Shades go by rank, so that one very busy day doesn't make all the others pale.
  const counts = days.flatMap(({ count }) => count || []).sort((a, b) => a - b);
  const shadeOf = (count: number): number =>
    Math.ceil(((counts.lastIndexOf(count) + 1) / counts.length) * (colors.days.length - 1));

  return (state, elapsedMs) => {
    context.fillStyle = colors.background;
    context.fillRect(0, 0, width, height);
    context.font = `12px ${FONTS}`;

    let total = 0;
    for (const day of days) {
      const isUneaten = selectThings(state, day).some(({ type }) => type === 'food');
      if (!isUneaten) total += day.count;
      context.fillStyle = colors.days[isUneaten ? shadeOf(day.count) : 0]!;
      context.beginPath();
      context.roundRect(day.x * CELL + 2, CAPTION + day.y * CELL + 2, CELL - 4, CELL - 4, 3);
      context.fill();
      if (day.date.getUTCDate() === 1) {
        context.fillStyle = colors.text;
        context.fillText(MONTH.format(day.date), day.x * CELL + 2, CAPTION - 4);
      }
    }

    context.fillStyle = colors.text;
    context.font = `bold 14px ${FONTS}`;
    context.fillText(`Total: ${total.toLocaleString('en')}`, CELL + 2, height - 8);

    drawSnake(state, elapsedMs);
    context.drawImage(snakeLayer, 0, CAPTION);
    return context.getImageData(0, 0, width, height);
  };
}
