import type { ReactElement } from 'react';
import { CodeListing } from '../code-panel/code-panel';

const CODE = `import { useSnakeRoom } from '@snake/online';
import { SnakeBoard } from '@snake/react';

// Start a server with: npx --no-install snake-server
const url = 'http://127.0.0.1:2567';

export function Room({ name, code }: { name: string; code?: string }) {
  const room = useSnakeRoom({ url, name, code });
  return (
    <>
      <p>{room.error?.message ?? room.code}</p>
      <button onClick={room.ready}>Ready</button>
      {room.game && <SnakeBoard game={room.game} />}
    </>
  );
}
`;

export default function CodeSample(): ReactElement {
  return <CodeListing code={CODE} />;
}
