import { countSnakes } from '@snake/core';
import type { RivalLevel } from '@snake/core/bots';
import { MIN_SNAKES } from '../protocol/limits';
import type { Participant, Roster, Rules } from '../protocol/messages';
import { makeNameUnique } from '../protocol/names';
import { assignSeats, byClaimToSeat } from './assign-seats';
import { isAbsent, isReady, type LobbyMember } from './lobby-member';
import { createSeed } from './rules';

/** How long a maker who does nothing may keep the others waiting. */
const IDLE_MAKER_TIMEOUT_MS = 30_000;

/** A room's people, seats, wins and settings. It knows nothing of sockets or of running a game. */
export class Lobby {
  /** In the order in which they joined. The first is the maker. */
  members: LobbyMember[] = [];
  rulesNote = '';
  /** Chosen in advance, so that everyone can preview the next board. */
  private seed = createSeed();
  private lastId = 0;
  private lastQueueNumber = 0;
  private readonly rivalWins: number[] = [];
  /** Those who have the maker's rights too, until the maker next does something. */
  private deputies: LobbyMember[] = [];
  private gameStartedAt: number | null = null;

  constructor(
    public rules: Rules,
    public rivals: RivalLevel | null,
  ) {}

  get maker(): LobbyMember | undefined {
    return this.members[0];
  }

  hasMakerRights(member: LobbyMember): boolean {
    return member === this.maker || this.deputies.includes(member);
  }

  add(name: string): LobbyMember {
    const member: LobbyMember = {
      id: ++this.lastId,
      name: '',
      wins: 0,
      readySince: null,
      awaySince: null,
      activeAt: performance.now(),
      queueNumber: ++this.lastQueueNumber,
      streak: 0,
      role: null,
      isSkipped: false,
    };
    this.rename(member, name);
    this.members.push(member);
    return member;
  }

  remove(member: LobbyMember): void {
    this.members = this.members.filter((other) => other !== member);
    this.deputies = this.deputies.filter((other) => other !== member);
  }

  rename(member: LobbyMember, name: string): void {
    const taken = this.members.filter((other) => other !== member).map((other) => other.name);
    member.name = makeNameUnique(name, taken);
  }

  markActive(member: LobbyMember): void {
    member.activeAt = performance.now();
    if (member === this.maker) this.deputies = [];
  }

  setReady(member: LobbyMember, wantsToPlay: boolean): void {
    if (member.role === 'playing') return;
    member.readySince = wantsToPlay ? (member.readySince ?? performance.now()) : null;
    if (wantsToPlay) member.isSkipped = false;
  }

  unreadyAll(): void {
    for (const member of this.members) member.readySince = null;
  }

  /** Gives the maker's rights to one more person, if all who have them are keeping that person waiting. */
  appointDeputy(): void {
    const now = performance.now();
    const makers = this.members.filter((member) => this.hasMakerRights(member));
    const activeAt = Math.max(...makers.map((maker) => maker.awaySince ?? maker.activeAt));
    const { gameStartedAt } = this;

    function isKeptWaiting(member: LobbyMember): boolean {
      if (makers.every(isAbsent)) return true;
      if (gameStartedAt === null)
        return now - Math.max(activeAt, member.readySince ?? now) >= IDLE_MAKER_TIMEOUT_MS;
      // A maker who is out has nothing to do but watch, so in a game the wait is longer.
      return (
        member.activeAt > activeAt &&
        now - Math.max(activeAt, gameStartedAt) >= 2 * IDLE_MAKER_TIMEOUT_MS
      );
    }
    const deputy = this.members.find(
      (member) => member.awaySince === null && !makers.includes(member) && isKeptWaiting(member),
    );
    if (!deputy) return;
    this.deputies.push(deputy);
    // They too get some time to act, before the next person is appointed.
    deputy.activeAt = now;
  }

  /** The people of the next game, if everyone whom it waits for is ready. */
  getPlayersIfAllReady(): LobbyMember[] | undefined {
    const expected = this.getExpectedPlayers();
    return expected.every(isReady) && this.areEnough(expected) ? expected : undefined;
  }

  /** The people of a game that starts now. Watchers who are ready take the seats of those who aren't. */
  getReadyPlayers(): LobbyMember[] | undefined {
    const ranking = new Set([...this.getSeated(), ...this.members.toSorted(byClaimToSeat)]);
    const chosen = [...ranking].filter(isReady).slice(0, countSnakes(this.rules));
    return this.areEnough(chosen) ? this.members.filter((one) => chosen.includes(one)) : undefined;
  }

  getNextGame(players: readonly LobbyMember[]): Roster['nextGame'] {
    const snakes = Math.max(MIN_SNAKES, players.length + this.countRivals(players));
    return { seed: this.seed, snakes };
  }

  /** Call it when the next game couldn't be set up. Another seed may give a board that fits. */
  cancelGame(): void {
    this.seed = createSeed();
    this.unreadyAll();
  }

  /** Returns who plays each snake. */
  beginGame(players: readonly LobbyMember[]): Participant[] {
    const expected = this.getExpectedPlayers();
    for (const member of this.members) {
      const isPlaying = players.includes(member);
      member.role = isPlaying ? 'playing' : null;
      member.streak = isPlaying ? member.streak + 1 : 0;
      if (isPlaying) member.readySince = null;
      else if (expected.includes(member) && !isReady(member)) member.isSkipped = true;
    }
    this.seed = createSeed();
    this.gameStartedAt = performance.now();
    const rivals = Array<null>(this.countRivals(players)).fill(null);
    return [...players.map(({ id, name }) => ({ id, name })), ...rivals];
  }

  endGame(participants: readonly Participant[], winner: number | null): void {
    this.gameStartedAt = null;
    const winnerId = winner === null ? undefined : participants[winner]?.id;
    for (const member of this.members) {
      // Waiting for a game to end isn't the maker's fault.
      if (member.readySince !== null) member.readySince = performance.now();
      if (member.role !== 'playing') continue;
      member.role = member.id === winnerId ? 'won' : 'lost';
      member.queueNumber = ++this.lastQueueNumber;
      if (member.role === 'won') member.wins++;
    }
    if (winner === null || participants[winner]) return;
    const rival = winner - participants.indexOf(null);
    this.rivalWins[rival] = (this.rivalWins[rival] ?? 0) + 1;
  }

  getRoster(): Roster {
    const seated = this.getSeated();
    return {
      members: this.members.map((member) => ({
        id: member.id,
        name: member.name,
        wins: member.wins,
        isSeated: seated.includes(member),
        isReady: member.readySince !== null,
        isAway: member.awaySince !== null,
        isMaker: this.hasMakerRights(member),
      })),
      rivals: this.rivals,
      rivalWins: Array.from({ length: this.countRivals(seated) }, (_, i) => this.rivalWins[i] ?? 0),
      nextGame: this.getNextGame(this.getExpectedPlayers()),
    };
  }

  private getSeated(): LobbyMember[] {
    return assignSeats(this.members, countSnakes(this.rules));
  }

  private getExpectedPlayers(): LobbyMember[] {
    return this.getSeated().filter((member) => !isAbsent(member));
  }

  private countRivals(players: readonly LobbyMember[]): number {
    return this.rivals ? countSnakes(this.rules) - players.length : 0;
  }

  private areEnough(players: readonly LobbyMember[]): boolean {
    return players.length > 0 && players.length + this.countRivals(players) >= MIN_SNAKES;
  }
}
