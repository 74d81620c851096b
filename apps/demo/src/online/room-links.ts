import { createReplays, type Replay } from '@snake/core/replay';
import { formatGameRoute, linkToUrl } from '../links/link';
import { formatPageRoute } from '../links/page-route';
import { fullEngine } from '../twists/full-engine';

const { encodeReplay } = createReplays(fullEngine);

export function formatRoomLink(code: string): string {
  return formatPageRoute({ page: 'online', values: { room: code } });
}

export function formatRoomReplayLink(replay: Replay<string>, names: string[]): string {
  return formatGameRoute({ setup: { mode: 'party' }, replayText: encodeReplay(replay), names });
}

/** Replaces "localhost", which would lead a friend on the local network to their own machine. */
export function getInvitationUrl(code: string): string {
  const url = new URL(linkToUrl(formatRoomLink(code)));
  const networkAddress: string | undefined = import.meta.env.VITE_LOCAL_NETWORK_ADDRESS;
  if (networkAddress && ['localhost', '127.0.0.1'].includes(url.hostname)) {
    url.hostname = networkAddress;
  }
  return url.href;
}
