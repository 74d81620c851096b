import { lazy, Suspense, useRef, useState, type ReactElement } from 'react';
import './built.css';

// The library is fetched only when the dialog first opens.
const TailwindBoard = lazy(() => import('./tailwind-board'));

const BUTTON = 'h-10 cursor-pointer rounded-full border-0 bg-slate-700 px-4 font-mono text-white';

export default function TailwindDialog(): ReactElement {
  const dialog = useRef<HTMLDialogElement>(null);
  const [wasOpened, setOpened] = useState(false);
  const [isDark, setDark] = useState(false);

  function open(): void {
    setOpened(true);
    dialog.current!.showModal();
  }

  return (
    <div className={isDark ? 'dark' : undefined}>
      <button className={BUTTON} onClick={open}>
        Play while you wait
      </button>
      <dialog
        ref={dialog}
        aria-label="Snake"
        className="m-auto rounded-3xl border-0 bg-white p-4 font-mono text-slate-900 shadow-2xl backdrop:bg-black/50 dark:bg-slate-900 dark:text-slate-100"
      >
        {/* This box has its size before the board comes, so nothing moves when it does. */}
        <div className="h-[calc(var(--side)+3rem)] w-(--side) [--side:min(26rem,100vw-5rem,100svh-12rem)]">
          <Suspense fallback={<div className="grid h-full place-items-center">Loading</div>}>
            {wasOpened && <TailwindBoard />}
          </Suspense>
        </div>
        <form method="dialog" className="mt-4 flex items-center justify-between">
          <label className="flex items-center gap-2">
            <input type="checkbox" checked={isDark} onChange={() => setDark(!isDark)} />
            Dark
          </label>
          <button className={BUTTON}>Close</button>
        </form>
      </dialog>
    </div>
  );
}
