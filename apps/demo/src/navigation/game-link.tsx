import type { ComponentProps, MouseEvent, ReactElement } from 'react';
import { hashOf } from '../links/link';
import { go, type Going } from './navigation';

interface GameLinkProps extends Going, Omit<ComponentProps<'a'>, 'href' | 'onClick'> {
  to: string;
}

/** A link within the demo, which can say more than its address does. */
export function GameLink({ to, wanted, own, ...rest }: GameLinkProps): ReactElement {
  function follow(event: MouseEvent): void {
    const isForNewTab = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
    if (isForNewTab) return;
    event.preventDefault();
    go(to, { wanted, own });
  }
  return <a {...rest} href={hashOf(to)} onClick={follow} />;
}
