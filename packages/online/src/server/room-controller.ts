import type { Engine } from '@snake/core';
import { MAX_MEMBERS } from '../protocol/limits';
import type {
  Participant,
  ClientInfo,
  Handlers,
  Member,
  Send,
  ServerMessages,
  ClientMessages,
} from '../protocol/messages';
import { RoomException } from '../protocol/room-error';
import type { Lobby } from './lobby';
import { startGameRunner, type GameRunner } from './game-runner';
import { findMismatchedTwist, openGame, readRules } from './rules';
import { readName } from './schemas';

/** A tick waits for half of the slowest player's round trip, and this much more for jitter. */
const GRACE_MARGIN_MS = 60;
/** So that one bad line can't make the game lag for all. */
const MAX_GRACE_MS = 250;

/** A person, and what the server knows of their client. */
export interface Guest {
  person: Member;
  twists: ClientInfo['twists'];
  roundTripMs: number;
  send: Send<ServerMessages>;
}

/** What happens in a room, with no word of how its messages travel. */
export class RoomController {
  private readonly guests = new Set<Guest>();
  private referee: GameRunner | undefined;
  private entrants: Participant[] = [];
  private games = 0;

  constructor(
    private readonly engine: Engine,
    private readonly lobby: Lobby,
    private readonly broadcast: Send<ServerMessages>,
    private readonly onError: (error: unknown) => void,
  ) {}

  get isPlaying(): boolean {
    return this.referee?.isOver === false;
  }

  admit({ name, twists }: ClientInfo, send: Guest['send']): Guest {
    if (this.guests.size >= MAX_MEMBERS) {
      const message = `This room is full: it holds ${MAX_MEMBERS} people. Try later, or make a new room.`;
      throw new RoomException('room-full', message);
    }
    const twist = findMismatchedTwist(this.engine, this.lobby.rules, twists);
    if (twist) {
      const message = `This room plays the twist "${twist}", which this page lacks or has in another version. Reload it, or open the maker's link.`;
      throw new RoomException('other-twists', message);
    }
    const guest = { person: this.lobby.add(readName(name)), twists, roundTripMs: 0, send };
    this.guests.add(guest);
    this.welcome(guest);
    return guest;
  }

  welcome(guest: Guest): void {
    guest.person.isAway = false;
    guest.send('you', guest.person.id);
    guest.send('rules', this.lobby.rules);
    this.referee?.handBack(guest.person.id);
    this.sendMatch(guest);
    this.update();
  }

  miss({ person }: Guest): void {
    person.isAway = true;
    this.referee?.standIn(person.id);
    this.update();
  }

  dismiss(guest: Guest): void {
    this.guests.delete(guest);
    this.lobby.remove(guest.person);
    this.referee?.giveUp(guest.person.id);
    this.update();
  }

  close(): void {
    this.referee?.stop();
  }

  /** What each of a guest's messages does. One that isn't allowed throws a `RoomException`. */
  handlersFor(guest: Guest): Handlers<ClientMessages> {
    const { lobby } = this;
    const { person } = guest;
    return {
      turn: ([tick, direction]) => this.referee?.turn(person.id, tick, direction),
      ping: ([sentAt, roundTripMs]) => {
        guest.roundTripMs = roundTripMs;
        guest.send('pong', [sentAt, performance.now()]);
      },
      ready: (isReady) => {
        person.isReady = isReady && !(this.isPlaying && this.hasSnake(guest));
        this.update();
      },
      name: (name) => {
        lobby.rename(person, readName(name));
        this.update();
      },
      rules: (text) => this.changeTerms(guest, () => this.setRules(text)),
      rivals: (rivals) => this.changeTerms(guest, () => (lobby.rivals = rivals)),
      sync: () => this.sendMatch(guest),
    };
  }

  private changeTerms({ person }: Guest, change: () => void): void {
    if (person !== this.lobby.maker) {
      throw new RoomException('not-maker', `Only ${this.lobby.maker!.name} can change the rules.`);
    }
    change();
    this.lobby.unreadyAll();
    this.update();
  }

  private setRules(text: string): void {
    const rules = readRules(this.engine, text);
    for (const { person, twists } of this.guests) {
      const twist = findMismatchedTwist(this.engine, rules, twists);
      if (!twist) continue;
      const message = `${person.name}'s page lacks the twist "${twist}", or has another version. Leave it out.`;
      throw new RoomException('other-twists', message);
    }
    this.lobby.rules = rules;
    this.broadcast('rules', rules);
  }

  private hasSnake({ person }: Guest): boolean {
    return this.entrants.some((entrant) => entrant?.id === person.id);
  }

  private sendMatch({ send, twists }: Guest): void {
    const match = this.referee?.snapshot();
    // The rules may have changed since this game began, and let in a page that can't play it.
    if (match && !findMismatchedTwist(this.engine, match.replay.options, twists))
      send('match', match);
  }

  private graceMs(): number {
    const players = [...this.guests].filter((guest) => this.hasSnake(guest));
    const slowest = Math.max(0, ...players.map(({ roundTripMs }) => roundTripMs));
    return Math.min(slowest / 2 + GRACE_MARGIN_MS, MAX_GRACE_MS);
  }

  /** Follows any change: seats people, begins a game if all are ready, and tells everyone. */
  private update(): void {
    this.lobby.seat();
    const entrants = this.isPlaying ? undefined : this.lobby.lineUp();
    if (entrants) this.begin(entrants);
    this.broadcast('roster', this.lobby.roster());
  }

  private begin(entrants: Participant[]): void {
    const { engine, lobby, broadcast, onError } = this;
    lobby.begin();
    this.entrants = entrants;
    try {
      this.referee = startGameRunner({
        engine,
        number: ++this.games,
        state: openGame(engine, lobby.rules, entrants.length),
        entrants,
        rivals: lobby.rivals,
        graceMs: () => this.graceMs(),
        broadcast,
        onEnd: ({ winner }) => {
          lobby.record(entrants, winner);
          this.update();
        },
        onError,
      });
      broadcast('match', this.referee.snapshot());
    } catch (error) {
      // Rules that fitted one seed's maze may not fit another's.
      if (error instanceof RoomException) broadcast('refused', error.toJSON());
      else onError(error);
    }
  }
}
