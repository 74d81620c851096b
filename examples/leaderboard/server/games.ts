// Every query on the table `games`.
import { randomUUID } from 'node:crypto';
import type { Entry, Ticket } from '../contest';
import type { Database } from './database';

interface Game {
  seed: string;
  issuedAt: Date;
  isEntered: boolean;
}

const TICKET_LIFETIME_MS = 60 * 60_000;

/** Stores a new ticket, and deletes those that have expired unused. */
export async function issueTicket(database: Database, name: string, now: number): Promise<Ticket> {
  await database.query('DELETE FROM games WHERE score IS NULL AND issued_at < $1', [
    new Date(now - TICKET_LIFETIME_MS),
  ]);
  const ticket = { id: randomUUID(), seed: randomUUID() };
  await database.query('INSERT INTO games (id, seed, name, issued_at) VALUES ($1, $2, $3, $4)', [
    ticket.id,
    ticket.seed,
    name,
    new Date(now),
  ]);
  return ticket;
}

export async function findGame(database: Database, id: string): Promise<Game | undefined> {
  const { rows } = await database.query<Game>(
    'SELECT seed, issued_at AS "issuedAt", score IS NOT NULL AS "isEntered" FROM games WHERE id = $1',
    [id],
  );
  return rows[0];
}

/**
 * Returns false if the ticket has been used. One statement uses the ticket and saves the score, so
 * only one of two simultaneous requests succeeds, and a failed request leaves the ticket unused.
 */
export async function saveEntry(
  database: Database,
  id: string,
  score: number,
  replay: string,
): Promise<boolean> {
  const { rows } = await database.query(
    'UPDATE games SET score = $2, replay = $3 WHERE id = $1 AND score IS NULL RETURNING id',
    [id, score, replay],
  );
  return rows.length > 0;
}

/** Of two equal scores, the earlier game ranks higher. */
export async function listTopTen(database: Database): Promise<Entry[]> {
  const { rows } = await database.query<Entry>(
    'SELECT name, score, replay FROM games WHERE score IS NOT NULL ORDER BY score DESC, issued_at LIMIT 10',
  );
  return rows;
}
