import type { ClientInfo } from '../protocol/messages';
import { getNameKey } from '../protocol/names';
import { RoomException } from '../protocol/room-error';
import type { LobbyMember } from './lobby-member';

/** A member gets a new key with each reload or new tab. Older ones than this are forgotten. */
const KEYS_PER_MEMBER = 8;
const KEPT_REMOVED_KEYS = 128;

export const REMOVED = new RoomException(
  'removed',
  "The room's maker removed you from the room. You can join it again.",
);
export const OTHER_TAB = new RoomException(
  'other-tab',
  'You are in this room in another tab. Play there, or close that tab and try again.',
);

interface Identity {
  /** The newest comes last. */
  keys: string[];
  browserKey: string | undefined;
  /** The name that they asked for, before any number was added to it. */
  name: string;
}

/** Recognises the members of one room by their clients' secret keys. */
export class MemberKeys {
  private readonly identities = new Map<LobbyMember, Identity>();
  private removedKeys: string[] = [];

  /** `isInUse` tells whether a member has a page that is connected and running. */
  constructor(private readonly isInUse: (member: LobbyMember) => boolean) {}

  /** The member that a client is returning as, if any. Throws if the client may not return. */
  find({ key, previousKey, browserKey, name }: ClientInfo): LobbyMember | undefined {
    if (this.removedKeys.includes(key)) throw REMOVED;
    const all = [...this.identities];
    const reconnecting = all.find(([, { keys }]) => keys.includes(key));
    if (reconnecting) {
      const [member, { keys }] = reconnecting;
      if (keys.at(-1) !== key && this.isInUse(member)) throw OTHER_TAB;
      return member;
    }
    const reloaded = all.find(([, { keys }]) => previousKey && keys.includes(previousKey));
    if (reloaded || !browserKey) return reloaded?.[0];
    // A second tab beside one that is in use is a second person, as is a tab with another name.
    const nameKey = getNameKey(name);
    return all.find(
      ([member, known]) =>
        known.browserKey === browserKey &&
        getNameKey(known.name) === nameKey &&
        !this.isInUse(member),
    )?.[0];
  }

  /** Whether this is the key of the member's newest tab. */
  isCurrent(member: LobbyMember, key: string): boolean {
    return this.identities.get(member)?.keys.at(-1) === key;
  }

  /** Whether this is the name that the member last asked for. */
  hasName(member: LobbyMember, name: string): boolean {
    return this.identities.get(member)?.name === name;
  }

  remember(member: LobbyMember, { key, browserKey, name }: ClientInfo): void {
    const older = this.identities.get(member)?.keys.filter((other) => other !== key) ?? [];
    const keys = [...older, key].slice(-KEYS_PER_MEMBER);
    this.identities.set(member, { keys, browserKey, name });
  }

  rename(member: LobbyMember, name: string): void {
    this.identities.get(member)!.name = name;
  }

  forget(member: LobbyMember): void {
    this.identities.delete(member);
  }

  /** Keeps a page that was offline when its member was removed from returning by itself. */
  markRemoved(member: LobbyMember): void {
    const { keys } = this.identities.get(member)!;
    this.removedKeys = [...this.removedKeys, ...keys].slice(-KEPT_REMOVED_KEYS);
  }
}
