// Run with the start of the library's import paths: `@snake` or `snake`.
import { createElement } from 'react';
import { renderToString } from 'react-dom/server';

const { SnakeError } = await import(`${process.argv[2]}/core`);
const { SnakeBoard } = await import(`${process.argv[2]}/react`);

console.log(renderToString(createElement(SnakeBoard)));
try {
  renderToString(createElement(SnakeBoard, { cols: 0 }));
} catch (error) {
  console.log(`One copy of the core: ${error instanceof SnakeError}`);
}
