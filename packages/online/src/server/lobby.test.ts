import { expect, test } from 'vitest';
import { Lobby } from './lobby';

function gather(snakes, names, rivals = null) {
  const lobby = new Lobby({ snakes }, rivals);
  const people = names.map((name) => lobby.add(name));
  function lineUp(...ready) {
    for (const person of ready) person.isReady = true;
    lobby.seat();
    return lobby.lineUp()?.map((entrant) => entrant?.name ?? 'rival');
  }
  return { lobby, people, lineUp };
}

test('a game waits for everyone in a seat, and for no watcher or free seat', () => {
  const { people, lineUp } = gather(2, ['A', 'B', 'C']);
  expect([lineUp(people[0]), lineUp(people[1])]).toEqual([undefined, ['A', 'B']]);
  const roomy = gather(8, ['A', 'B']);
  expect(roomy.lineUp(...roomy.people)).toEqual(['A', 'B']);
});

test('it waits for someone who is away', () => {
  const { people, lineUp } = gather(2, ['A', 'B']);
  people[1].isAway = true;
  expect(lineUp(...people)).toBeUndefined();
});

test('one person needs rivals, whose seats go to newcomers', () => {
  const { lobby, people, lineUp } = gather(3, ['A']);
  expect(lineUp(...people)).toBeUndefined();
  lobby.rivals = 'easy';
  expect([lineUp(), lineUp(lobby.add('B'))]).toEqual([
    ['A', 'rival', 'rival'],
    ['A', 'B', 'rival'],
  ]);
});

test('with every seat taken, the winner stays on, and a watcher who is ready takes the other', () => {
  const { lobby, people, lineUp } = gather(2, ['A', 'B', 'C']);
  const [a, b, c] = people;
  expect(lineUp(c, a, b)).toEqual(['A', 'B']);
  const entrants = lobby.lineUp();
  lobby.begin();
  lobby.record(entrants, 1);
  expect([lineUp(), lineUp(a, b)]).toEqual([undefined, ['B', 'C']]);
  expect(people.map(({ wins }) => wins)).toEqual([0, 1, 0]);
});
