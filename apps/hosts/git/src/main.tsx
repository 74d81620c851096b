import { createRoot } from 'react-dom/client';
import 'snake/element';
import { SnakeBoard } from 'snake/react';

createRoot(document.getElementById('root')!).render(<SnakeBoard seed={1} stepOnInput />);
