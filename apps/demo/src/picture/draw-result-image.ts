import type { GameState } from '@snake/core';
import { drawGame, type DrawOptions } from '@snake/react/draw';

/** The words on a result's picture. */
export interface Caption {
  title: string;
  /** The settings that the game was played with. */
  details: string[];
  figures: [name: string, value: number][];
  /** Where the game can be played. */
  site: string;
}

const WIDTH = 1080;
const MARGIN = 60;
const INNER_WIDTH = WIDTH - 2 * MARGIN;
const BOARD_TOP = 400;
const FOOT_HEIGHT = 110;
const COLORS = { paper: '#16301b', text: '#ecf3e4', quiet: '#b4c7ad', figure: '#ffc861' };

/** About as many letters as fit across the picture. */
const LINE_LENGTH = 55;

function splitDetails(details: string[]): string[] {
  const whole = details.join(' · ');
  if (whole.length <= LINE_LENGTH) return [whole];
  const half = Math.ceil(details.length / 2);
  return [details.slice(0, half).join(' · '), details.slice(half).join(' · ')];
}

/** Draws the final board under the score, as a PNG. */
export async function drawResultImage(
  state: GameState,
  options: DrawOptions,
  { title, details, figures, site }: Caption,
): Promise<Blob> {
  const { cols, rows } = state.options;
  const boardHeight = Math.round(INNER_WIDTH * Math.min(1, (rows + 1) / (cols + 1)));
  const board = new OffscreenCanvas(INNER_WIDTH, boardHeight);
  await drawGame(board, state, options);

  const picture = new OffscreenCanvas(WIDTH, BOARD_TOP + boardHeight + FOOT_HEIGHT);
  const context = picture.getContext('2d')!;
  context.fillStyle = COLORS.paper;
  context.fillRect(0, 0, picture.width, picture.height);
  context.drawImage(board, MARGIN, BOARD_TOP);
  context.textAlign = 'center';

  function write(
    text: string,
    color: string,
    size: number,
    y: number,
    column = 0,
    columns = 1,
  ): void {
    const width = INNER_WIDTH / columns;
    context.fillStyle = color;
    context.font = `700 ${size}px ui-rounded, system-ui, sans-serif`;
    context.fillText(text, MARGIN + (column + 0.5) * width, y, width);
  }

  write(title, COLORS.text, 60, 90);
  splitDetails(details).forEach((line, row) => write(line, COLORS.quiet, 28, 138 + 38 * row));
  figures.forEach(([name, value], column) => {
    write(`${value}`, COLORS.figure, 150, 310, column, figures.length);
    write(name, COLORS.text, 36, 365, column, figures.length);
  });
  write(site, COLORS.quiet, 30, picture.height - 45);
  return picture.convertToBlob();
}
