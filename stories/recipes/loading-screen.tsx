import { SnakeBoard } from '@snake/react/mini';
import { useEffect, useState, type ReactElement } from 'react';

/** Stands in for your own slow request. */
function loadReport(): Promise<string> {
  return new Promise((resolve) => setTimeout(resolve, 8000, 'Sales are up by 12%.'));
}

export default function LoadingScreen(): ReactElement {
  const [report, setReport] = useState<string>();
  const [isPlaying, setIsPlaying] = useState(false);
  useEffect(() => void loadReport().then(setReport), []);

  // Someone who is playing chooses when to leave. Everyone else gets the report at once.
  if (report && !isPlaying) return <h1>{report}</h1>;
  return (
    <>
      <p role="status">
        {report ? (
          <button onClick={() => setIsPlaying(false)}>Your report is ready: open it</button>
        ) : (
          'Preparing your report…'
        )}
      </p>
      <SnakeBoard wrap rows={9} storageKey="loading-best" onFocus={() => setIsPlaying(true)} />
    </>
  );
}
