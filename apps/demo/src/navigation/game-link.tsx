import type { ComponentProps, MouseEvent, ReactElement } from 'react';
import { linkToHash } from '../links/link';
import { navigate, type OpenGameOptions } from './navigation';

interface GameLinkProps extends OpenGameOptions, Omit<ComponentProps<'a'>, 'href' | 'onClick'> {
  to: string;
}

/** A link within the demo. It takes `navigate`'s options, and still works in a new tab. */
export function GameLink({
  to,
  gameToOpen,
  setupToRemember,
  ...rest
}: GameLinkProps): ReactElement {
  function follow(event: MouseEvent): void {
    const isForNewTab = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
    if (isForNewTab) return;
    event.preventDefault();
    navigate(to, { gameToOpen, setupToRemember });
  }
  return <a {...rest} href={linkToHash(to)} onClick={follow} />;
}
