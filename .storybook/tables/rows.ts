import { optionNames } from '@snake/core';
import type { ArgTypes } from '@storybook/react-vite';
import { tables } from 'virtual:tables';
import type { Field } from './field';
import type { Tables } from './tables';

/** Each field of these props has a row and a control of its own. */
const EXPANDED_PROPS = ['food', 'speed', 'maze'];

const CATEGORIES = ['rules', ...EXPANDED_PROPS, 'running', 'look and input', 'callbacks'];

/** There are too many labels to list in one row. */
const LABELS_LINK =
  'See [every label, with its default and meaning](./?path=/docs/api-labels--docs).';

export interface Row {
  /** Its name among a story's args. Storybook drops a name with a dot from the address. */
  key: string;
  /** The prop that holds this field, if it isn't a prop itself. */
  parent?: string;
  field: Field;
  category?: string;
}

function isIn(table: keyof Tables, prop: string): boolean {
  return tables[table].some(({ name }) => name === prop);
}

export function isRule(prop: string): boolean {
  return optionNames.some((name) => name === prop);
}

export function isCallback(prop: string): boolean {
  return /^on[A-Z]/.test(prop);
}

function categoryOf(prop: string): string {
  if (EXPANDED_PROPS.includes(prop)) return prop;
  if (isRule(prop)) return 'rules';
  if (isCallback(prop)) return 'callbacks';
  return isIn('SnakeGameOptions', prop) || prop === 'game' ? 'running' : 'look and input';
}

export function hasTable(name: string): name is keyof Tables {
  return name in tables;
}

export function getTableRows(table: keyof Tables): Row[] {
  const fields = tables[table];
  // Only a table with the rules in it is long enough to need headings.
  if (!isIn(table, 'preset')) return fields.map((field) => ({ key: field.name, field }));

  // `pieces` has a long description, and needs `twists` first, so it comes last among the rules.
  const sorted = fields.toSorted(
    (a, b) => Number(a.name === 'pieces') - Number(b.name === 'pieces'),
  );
  return CATEGORIES.flatMap((category) =>
    sorted
      .filter(({ name }) => categoryOf(name) === category)
      .flatMap((field) => expandRow({ key: field.name, field, category })),
  );
}

function expandRow(row: Row): Row[] {
  const { name: parent, fields } = row.field;
  if (!EXPANDED_PROPS.includes(parent)) return [row];
  return [
    { ...row, field: { ...row.field, kind: 'code', fields: [] } },
    ...fields.map((field) => ({ ...row, key: `${parent}-${field.name}`, parent, field })),
  ];
}

/** Markdown: a line for each field, or one line for a set of fields that are all alike. */
function listFields(fields: Field[], indent = ''): string {
  const [first] = fields;
  if (!first) return '';
  if (fields.every(({ type, description }) => type === first.type && !description)) {
    const names = fields.map(({ name }) => `**${name}**`);
    return `\n${indent}- ${names.join(', ')} (each \`${first.type}\`)`;
  }
  return fields
    .map(({ name, type, description, defaultValue, fields: inner }) => {
      const meaning = description.replaceAll('\n', ' ');
      const fallback = defaultValue ? ` Default: \`${defaultValue}\`` : '';
      const line = `\n${indent}- **${name}** \`${type}\` ${meaning}${fallback}`;
      return line + listFields(inner, `${indent}  `);
    })
    .join('');
}

/** A row as Storybook takes it, without its control. */
export function describeRow({ parent, field, category }: Row): ArgTypes[string] {
  const { name, description, type, defaultValue, fields } = field;
  const details = name === 'labels' ? LABELS_LINK : listFields(fields);
  return {
    name: parent ? `${parent}.${name}` : name,
    description: `${description}\n${details}`,
    table: {
      category,
      type: { summary: type },
      defaultValue: defaultValue ? { summary: defaultValue } : undefined,
    },
  };
}
