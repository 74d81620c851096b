// Markup that a host might put a board in, for a window of 1000 by 800. The board goes in `.slot`.

/** On a board with as many columns as rows, square cells make a square canvas. */
export const SQUARE = { cols: 15, rows: 15 };

export const slot = (style: string) => `<div class="slot" style="${style}"></div>`;
const dialog = (style: string) => `<dialog open class="slot" style="${style}"></dialog>`;
const within = (style: string, inside: string) => `<div style="${style}">${inside}</div>`;
/** The page is exactly the window, so a board that is too tall sticks out of it. */
export const WINDOW_HIGH = '<style>html{height:100%}</style>';
const SIDEBAR = '<div style="flex:none;width:200px;height:100px">Sidebar</div>';

/** Each container, and the least width that a sensible canvas has in it. */
export const CONTAINERS: Record<string, [html: string, leastWidth: number]> = {
  'a block': [slot('width:400px'), 400],
  'a narrow block': [slot('width:160px'), 160],
  'the whole page': [slot(''), 700],
  'a flex row': [slot('display:flex;width:400px'), 400],
  'a flex item beside a sidebar': [
    within('display:flex;width:500px', SIDEBAR + slot('flex:1')),
    300,
  ],
  'a flex item with no size': [within('display:flex', slot('')), 300],
  'a centred flex column': [
    slot('display:flex;flex-direction:column;align-items:center;width:400px'),
    400,
  ],
  'a wrapper in a centred column': [
    within('display:flex;flex-direction:column;align-items:center', slot('')),
    300,
  ],
  'the rest of a flex column': [
    within(
      'display:flex;flex-direction:column;height:400px',
      SIDEBAR + slot('flex:1;min-height:0'),
    ),
    250,
  ],
  'a grid track': [within('display:grid;grid-template-columns:1fr 1fr;width:600px', slot('')), 300],
  'a centring grid': [slot('display:grid;place-items:center;width:600px;height:400px'), 350],
  'an inline block': [slot('display:inline-block'), 300],
  'an inline block on a phone': [within('width:320px', slot('display:inline-block')), 320],
  'a float': [slot('float:right'), 300],
  'an absolute box': [slot('position:absolute'), 300],
  'a dialog': [dialog(''), 300],
  'a popover': [
    slot('position:fixed;inset:0;margin:auto;width:fit-content;height:fit-content'),
    300,
  ],
  'a dialog that is a flex column': [dialog('display:flex;flex-direction:column'), 300],
  'a dialog with a min-height': [dialog('min-height:100px'), 300],
  'a dialog with a fixed height': [dialog('height:300px'), 250],
  'the rest of a dialog': [
    `<dialog open style="display:flex;flex-direction:column"><h2>Play</h2>${slot('flex:auto;min-height:0')}</dialog>`,
    300,
  ],
  'a fixed height in a dialog': [`<dialog open>${slot('height:300px')}</dialog>`, 250],
  'a table cell': ['<table><tr><td>Name<td class="slot"></table>', 300],
  'a fixed height': [slot('height:300px'), 250],
  'a flex column with a max-height': [
    slot('display:flex;flex-direction:column;max-height:300px'),
    250,
  ],
  'a right-to-left page': [`<div dir="rtl">${slot('width:400px')}</div>`, 400],
};

export const HIDING_STYLES = ['display:none', 'width:0', 'height:0', 'content-visibility:hidden'];
