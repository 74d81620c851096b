export { SnakeBoard } from '@snake/react';
