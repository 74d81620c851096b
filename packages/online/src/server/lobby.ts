import { countSnakes } from '@snake/core';
import type { RivalLevel } from '@snake/core/bots';
import type { Participant, Member, Roster } from '../protocol/messages';
import { MIN_SNAKES, type Rules } from './rules';

/** Who is in a room, who has a seat, and the tally. It knows nothing of connections or of time. */
export class Lobby {
  /** In the order in which they came. */
  people: Member[] = [];
  private lastId = 0;
  private readonly rivalWins: number[] = [];
  /** Those who played the last game and didn't win it. */
  private losers: Member[] = [];

  constructor(
    public rules: Rules,
    public rivals: RivalLevel | null,
  ) {}

  /** When a maker leaves, whoever has been here longest takes over. */
  get maker(): Member | undefined {
    return this.people[0];
  }

  add(name: string): Member {
    const id = ++this.lastId;
    const person = { id, name: '', wins: 0, isSeated: false, isReady: false, isAway: false };
    this.rename(person, name);
    this.people.push(person);
    return person;
  }

  remove(person: Member): void {
    this.people = this.people.filter((other) => other !== person);
  }

  /** A second Kim is "Kim 2". */
  rename(person: Member, name: string): void {
    const taken = this.people.filter((other) => other !== person).map((other) => other.name);
    person.name = name;
    for (let number = 2; taken.includes(person.name); number++) person.name = `${name} ${number}`;
  }

  unreadyAll(): void {
    for (const person of this.people) person.isReady = false;
  }

  /** Gives free seats to those who came first. After that, a watcher who is ready replaces a loser. */
  seat(): void {
    const queue = [...this.seated(), ...this.people.filter(({ isSeated }) => !isSeated)];
    queue.forEach((person, place) => (person.isSeated = place < countSnakes(this.rules)));

    for (const watcher of queue.filter(({ isSeated, isReady }) => !isSeated && isReady)) {
      const loser = this.seated().findLast((one) => this.losers.includes(one) && !one.isReady);
      if (!loser || this.losers.includes(watcher)) continue;
      loser.isSeated = false;
      watcher.isSeated = true;
    }
  }

  /** The snakes of the next game, if it may begin. */
  lineUp(): Participant[] | undefined {
    const seated = this.seated();
    const entrants = [
      ...seated.map(({ id, name }) => ({ id, name })),
      ...Array<null>(this.countRivals()).fill(null),
    ];
    const isAgreed = seated.length > 0 && seated.every(({ isReady, isAway }) => isReady && !isAway);
    return isAgreed && entrants.length >= MIN_SNAKES ? entrants : undefined;
  }

  begin(): void {
    this.losers = [];
    for (const person of this.seated()) person.isReady = false;
  }

  record(entrants: readonly Participant[], winner: number | null): void {
    const players = entrants.map((entrant) => this.people.find(({ id }) => id === entrant?.id));
    this.losers = players.filter(
      (person, player): person is Member => !!person && player !== winner,
    );
    if (winner === null) return;
    if (players[winner]) players[winner].wins++;
    if (entrants[winner]) return;
    const rival = winner - entrants.indexOf(null);
    this.rivalWins[rival] = (this.rivalWins[rival] ?? 0) + 1;
  }

  roster(): Roster {
    const { people, rivals } = this;
    const rivalWins = Array.from({ length: this.countRivals() }, (_, i) => this.rivalWins[i] ?? 0);
    return { people, maker: this.maker?.id ?? null, rivals, rivalWins };
  }

  private seated(): Member[] {
    return this.people.filter(({ isSeated }) => isSeated);
  }

  private countRivals(): number {
    return this.rivals ? countSnakes(this.rules) - this.seated().length : 0;
  }
}
