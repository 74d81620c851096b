import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fireEvent, waitFor } from 'storybook/test';
import * as Bots from '../bots/bots.stories';
import * as Pad from '../components/snake-pad.stories';
import * as Controlled from '../components/use-controlled-snake-game.stories';
import * as Hook from '../components/use-snake-game.stories';
import * as Levels from '../games/levels.stories';
import * as Recipes from '../recipes/recipes.stories';
import * as Replays from '../replays/replays.stories';
import { boardIn, expectStatus } from './board';

// These copies of stories are hidden from the sidebar, since a play function would play in the visitor's place.
export default { title: 'Tests of the examples', tags: ['!dev', '!autodocs'] } satisfies Meta;

export const WatchModeSwitchesPlayerAndFillsTheBoard: StoryObj = {
  ...Bots.Watch,
  async play({ canvas, canvasElement, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Play' }));
    await userEvent.click(canvas.getByRole('button', { name: 'Take over' }));
    await expectStatus(canvasElement, 'paused');
    await expect(canvas.getByRole('slider')).toBeDisabled();
    await expect(boardIn(canvasElement)).toHaveFocus();

    await userEvent.click(canvas.getByRole('button', { name: 'Hand back' }));
    await fireEvent.change(canvas.getByRole('slider'), { target: { value: 9 } });
    await expectStatus(canvasElement, 'won');
    await expect(canvas.getByRole<HTMLProgressElement>('progressbar').position).toBe(1);
  },
};

export const WatchModeHandsOverTheArrows: StoryObj = {
  ...Bots.Watch,
  async play({ canvas, canvasElement, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Play' }));
    await userEvent.click(canvas.getByRole('button', { name: 'Take over' }));
    await expectStatus(canvasElement, 'paused');
    await userEvent.keyboard('{ArrowUp}');
    // Nobody steers after that, so the snake runs into something.
    await expectStatus(canvasElement, 'over');
  },
};

export const ShieldIsPickedUpAndSpoken: StoryObj = {
  ...Recipes.Shield,
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Play' }));
    await waitFor(() =>
      expect(canvas.getByRole('status')).toHaveTextContent(/Shield up.*You have a shield/),
    );
  },
};

export const OwnBotEats: StoryObj = {
  ...Bots.YourOwn,
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Play' }));
    await canvas.findAllByText(/Score [1-9]/);
  },
};

export const EditorShowsTheError: StoryObj = {
  ...Levels.Editor,
  async play({ canvas, canvasElement, userEvent }) {
    await userEvent.type(canvas.getByRole('textbox'), '{Backspace}?');
    await expect(canvas.getByRole('alert')).toHaveTextContent(/line 5, column 11/i);
    await userEvent.keyboard('{Backspace}#');
    await expectStatus(canvasElement, 'ready');
  },
};

export const SharedGameComesBack: StoryObj = {
  ...Replays.Share,
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Play' }));
    const text = await canvas.findByRole<HTMLInputElement>('textbox');
    await expect(text.value).toMatch(/^[\w-]{8,}$/);
    await expect(canvas.getByRole('group', { name: 'Snake replay' })).toBeVisible();
  },
};

export const SavedGameComesBackPaused: StoryObj = {
  ...Replays.SavedGame,
  async play({ canvas, canvasElement, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Play' }));
    await userEvent.keyboard('{ArrowUp}');
    await userEvent.click(canvas.getByRole('button', { name: 'Save' }));
    await userEvent.click(canvas.getByRole('button', { name: 'Resume' }));
    await expectStatus(canvasElement, 'playing');
    await userEvent.click(canvas.getByRole('button', { name: 'Load' }));
    await expectStatus(canvasElement, 'paused');
  },
};

export const NotFoundPageNeedsNoClick: StoryObj = {
  render: Recipes.NotFound.render,
  async play({ canvasElement, userEvent }) {
    await userEvent.keyboard('{ArrowRight}');
    await expectStatus(canvasElement, 'playing');
  },
};

export const OwnButtonsHandOverTheKeys: StoryObj = {
  render: Recipes.ScoreBar.render,
  async play({ canvas, canvasElement, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Start' }));
    await expect(boardIn(canvasElement)).toHaveFocus();
    await userEvent.keyboard(' ');
    await canvas.findByRole('button', { name: 'Resume' });
  },
};

export const OwnRendererFollowsTheSnake: StoryObj = {
  render: Recipes.Renderer.render,
  async play({ canvas, canvasElement, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Start' }));
    await expectStatus(canvasElement, 'over');
    await expect(canvasElement.querySelector('polyline')!.points[0]!.x).toBe(15);
  },
};

export const OwnRendererResumes: StoryObj = {
  render: Recipes.Renderer.render,
  async play({ canvas, canvasElement, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Start' }));
    await userEvent.keyboard(' ');
    await expectStatus(canvasElement, 'paused');
    await userEvent.click(canvas.getByRole('button', { name: 'Resume' }));
    await expectStatus(canvasElement, 'over');
  },
};

export const CoreAloneTicks: StoryObj = {
  render: Recipes.CoreAlone.render,
  async play({ canvas, canvasElement, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'up' }));
    await waitFor(() => expect(canvasElement.querySelector('pre')).toHaveTextContent(/\^\.+ \.+o/));
  },
};

export const CssVariablesReachTheCanvas: StoryObj = {
  render: Recipes.CssVariables.render,
  async play({ canvas, canvasElement, userEvent }) {
    const pen = canvasElement.querySelector('canvas')!.getContext('2d')!;
    const frameColor = () => [...pen.getImageData(1, 1, 1, 1).data];
    await waitFor(() => expect(frameColor()).toEqual([0xe7, 0xa6, 0xbf, 0xff]));
    await userEvent.click(canvas.getByRole('checkbox'));
    await waitFor(() => expect(frameColor()).toEqual([0x43, 0x28, 0x4a, 0xff]));
  },
};

export const LabelsSwitch: StoryObj = {
  render: Recipes.TranslatedLabels.render,
  async play({ canvas, userEvent }) {
    await expect(canvas.getByRole('button', { name: 'Jouer' })).toBeVisible();
    await userEvent.selectOptions(canvas.getByRole('combobox'), 'ko');
    await expect(canvas.getByRole('button', { name: /[가-힣]/ })).toBeVisible();
  },
};

export const SelectorFollowsTheHead: StoryObj = {
  render: Hook.Selector.render,
  async play({ canvas, userEvent }) {
    const start = canvas.getByText(/The head/).textContent;
    await userEvent.click(canvas.getByRole('button', { name: 'Play' }));
    await waitFor(() => expect(canvas.getByText(/The head/).textContent).not.toBe(start));
  },
};

export const PadStartsTheGame: StoryObj = {
  ...Pad.TwoPlayers,
  async play({ canvas, canvasElement, userEvent }) {
    await userEvent.click(canvas.getAllByRole('button', { name: 'Up' })[1]!);
    await expect(boardIn(canvasElement)).not.toHaveAttribute('data-status', 'ready');
  },
};

export const OwnReducerPlays: StoryObj = {
  render: Controlled.InUseReducer.render,
  async play({ canvas, canvasElement, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Play' }));
    await expectStatus(canvasElement, 'over');
  },
};

export const ReduxUndoesADeath: StoryObj = {
  render: Recipes.Redux.render,
  async play({ canvas, canvasElement, userEvent }) {
    const undo = canvas.getByRole('button', { name: /Undo/ });
    const step = () => Number(canvas.getByText(/^Step/).textContent.slice(5));
    await expect(undo).toBeDisabled();
    await userEvent.click(canvas.getByRole('button', { name: 'Play' }));
    await expectStatus(canvasElement, 'over');
    const lastStep = step();

    await userEvent.click(undo);
    await expectStatus(canvasElement, 'paused');
    await expect(step()).toBe(lastStep - 5);
    await userEvent.click(canvas.getByRole('button', { name: 'Resume' }));
    await expectStatus(canvasElement, 'over');
    await expect(step()).toBe(lastStep);

    await userEvent.click(canvas.getByRole('button', { name: 'Play again' }));
    await expectStatus(canvasElement, 'ready');
    await expect(undo).toBeDisabled();
  },
};

export const ServerRunsTheGame: StoryObj = {
  render: Recipes.Elsewhere.render,
  async play({ canvas, canvasElement, userEvent }) {
    await canvas.findByRole('button', { name: 'Play' });
    boardIn(canvasElement).focus();
    await userEvent.keyboard('{ArrowUp}');
    await expectStatus(canvasElement, 'playing');
    await expect(canvas.queryByRole('button', { name: 'Pause' })).toBeNull();

    await userEvent.click(await canvas.findByRole('button', { name: 'Play again' }));
    await expectStatus(canvasElement, 'ready');
  },
};

export const CoffeeCountsDownAndEndsOnItsForm: StoryObj = {
  render: Recipes.Coffee.render,
  async play({ canvas, canvasElement, userEvent }) {
    await userEvent.click(await canvas.findByRole('button', { name: 'Start brewing' }));
    await expectStatus(canvasElement, 'over');
    await userEvent.type(canvas.getByRole('textbox'), 'was@example.com{Enter}');
    const score = canvas.getByRole('heading').textContent.replace('You scored ', '');
    await canvas.findByText(`was@example.com is in the draw with ${score}.`);
  },
};

export const HeroFillsItsSpaceAndLeavesThePageAlone: StoryObj = {
  render: Recipes.Hero.render,
  async play({ canvasElement }) {
    const board = boardIn(canvasElement);
    const field = board.querySelector('canvas')!;
    await waitFor(() => {
      expect(field.offsetWidth).toBeGreaterThan(board.offsetWidth - 32);
      expect(field.offsetHeight).toBeGreaterThan(480 - 32);
    });
    await expectStatus(canvasElement, 'playing');
    await expect(board).not.toHaveFocus();
    await expect(board).toHaveStyle({ touchAction: 'auto' });
    await expect(await fireEvent.keyDown(document.body, { code: 'ArrowDown' })).toBe(true);
  },
};

export const TailwindBoardLoadsInPlaceAndTakesKeys: StoryObj = {
  render: Recipes.Tailwind.render,
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Play while you wait' }));
    const dialog = canvas.getByRole('dialog');
    const reserved = [dialog.offsetWidth, dialog.offsetHeight];
    await expect(await canvas.findByRole('application')).toHaveStyle({ borderRadius: '16px' });
    await expect([dialog.offsetWidth, dialog.offsetHeight]).toEqual(reserved);
    await userEvent.keyboard('{ArrowUp}');
    await expectStatus(dialog, 'over');
  },
};
