// A page with nothing on it. Tests add their own markup, and put boards in it through `window.host`.
import { SnakeBoard, SnakePad, SnakeField, type SnakeBoardProps } from '@snake/react';
import { SnakeBoard as MiniBoard } from '@snake/react/mini';
import React, { StrictMode, type ElementType, type ReactNode } from 'react';
import { createPortal, flushSync } from 'react-dom';
import { createRoot, type Root } from 'react-dom/client';

// Only React 19 has it.
const { Activity } = React as unknown as { Activity: ElementType };

const roots = new Map<Element, Root>();

function render(slot: Element, children: ReactNode): void {
  if (!roots.has(slot)) roots.set(slot, createRoot(slot));
  flushSync(() => roots.get(slot)!.render(<StrictMode>{children}</StrictMode>));
}

function EitherBoard({ mini, ...props }: { mini?: boolean }): ReactNode {
  return mini ? <MiniBoard {...props} /> : <SnakeBoard {...props} />;
}

const host = {
  mount: (slot: Element, props: object) => render(slot, <EitherBoard {...props} />),

  mountWithPad: (slot: Element, props: SnakeBoardProps) =>
    render(
      slot,
      <SnakeBoard {...props}>
        <SnakeField />
        <SnakePad />
      </SnakeBoard>,
    ),

  mountByPortal: (slot: Element, target: Element, props: object) =>
    render(slot, createPortal(<EitherBoard {...props} />, target)),

  mountInActivity: (slot: Element, mode: 'visible' | 'hidden', props: object) =>
    render(
      slot,
      <Activity mode={mode}>
        <EitherBoard {...props} />
      </Activity>,
    ),

  unmount: (slot: Element) => render(slot, null),
};

declare global {
  interface Window {
    host: typeof host;
  }
}

window.host = host;
