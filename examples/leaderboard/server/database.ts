import { PGlite } from '@electric-sql/pglite';
import pg from 'pg';

export interface Database {
  query<Row>(sql: string, values?: unknown[]): Promise<{ rows: Row[] }>;
  close(): Promise<void>;
}

/** A game is a ticket until it is entered. Then it has a score and a replay. */
const SCHEMA = [
  `CREATE TABLE IF NOT EXISTS games (
    id uuid PRIMARY KEY,
    seed text NOT NULL,
    name text NOT NULL,
    issued_at timestamptz NOT NULL,
    score integer,
    replay text
  )`,
  'CREATE INDEX IF NOT EXISTS games_by_score ON games (score DESC, issued_at)',
];

function connectToServer(url: string): Database {
  const pool = new pg.Pool({ connectionString: url, connectionTimeoutMillis: 5000 });
  // Without a listener, losing an idle connection would end the process.
  pool.on('error', (error) => console.error(`Lost a database connection: ${error.message}`));
  return {
    query: <Row>(sql: string, values?: unknown[]) => pool.query<Row & object>(sql, values),
    close: () => pool.end(),
  };
}

/** Opens the Postgres server at `url` if there is one, and otherwise PGlite in `folder`. */
export async function openDatabase(url: string | undefined, folder: string): Promise<Database> {
  const database: Database = url ? connectToServer(url) : await PGlite.create(folder);
  for (const statement of SCHEMA) await database.query(statement);
  return database;
}
