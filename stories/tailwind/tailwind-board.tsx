import { SnakeBoard } from '@snake/react';
import type { ReactElement } from 'react';

/** The canvas takes its colours from variables, which classes can set. */
const CANVAS = `
  [--snake-background:var(--color-slate-100)] dark:[--snake-background:var(--color-slate-800)]
  [--snake-checker:var(--color-slate-200)] dark:[--snake-checker:var(--color-slate-700)]
  [--snake-player1:var(--color-indigo-600)] dark:[--snake-player1:var(--color-indigo-400)]`;

/** The board takes keys only while it has the focus, and it mounts after the dialog has opened. */
function takeFocus(board: HTMLDivElement | null): void {
  board?.focus();
}

export default function TailwindBoard(): ReactElement {
  return (
    <SnakeBoard
      ref={takeFocus}
      cols={15}
      rows={15}
      theme={{ frame: false }}
      unstyled
      className={`flex h-full flex-col gap-2 rounded-2xl outline-offset-4 outline-indigo-500 ${CANVAS}`}
      classNames={{
        bar: 'flex h-10 shrink-0 items-center gap-4',
        stat: 'text-sm font-bold last-of-type:me-auto max-sm:data-[stat=length]:invisible',
        field: 'overflow-hidden rounded-2xl',
        screen:
          'grid justify-items-center gap-2 rounded-xl bg-white p-4 text-center text-sm shadow-lg dark:bg-slate-950',
        button:
          'grid h-10 cursor-pointer place-items-center rounded-full border-0 bg-indigo-600 px-4 font-mono text-white',
      }}
    />
  );
}
