import type { Twist } from '@snake/core';
import type { SnakeRoom } from '@snake/online';
import { linkToUrl } from '../../links/link';
import { formatPageRoute } from '../../links/page-route';

export type Room = SnakeRoom<Twist>;

export function linkToRoom(code: string): string {
  return formatPageRoute({ page: 'online', values: { room: code } });
}

/** "localhost" would lead a friend on the local network to their own machine. */
export function invitationTo(code: string): string {
  const address = new URL(linkToUrl(linkToRoom(code)));
  const reachable: string | undefined = import.meta.env.VITE_LOCAL_NETWORK_ADDRESS;
  if (reachable && ['localhost', '127.0.0.1'].includes(address.hostname)) {
    address.hostname = reachable;
  }
  return address.href;
}
