import { Fragment, isValidElement, type ReactElement, type ReactNode } from 'react';
import { findSpreadCall, findCall } from './record-call';
import { EXPORTS } from './exports';

/** Returns the unformatted source code of an app that renders `content`, with its imports. */
export function printApp(content: ReactNode): string {
  const imports = new Map<string, Set<string>>();

  function printImport(value: unknown): string {
    const found = EXPORTS.get(value);
    if (!found) {
      throw new Error(
        `The source can't show ${(value as { name?: string }).name || 'a function'}, since a host can't import it. ` +
          'Create it with recordCall(), or move the story into an example file: see docs/contributing/stories.md.',
      );
    }
    imports.set(found.from, (imports.get(found.from) ?? new Set<string>()).add(found.name));
    return found.name;
  }

  function printValue(value: unknown): string {
    if (typeof value === 'string') return printString(value);
    if (!(value instanceof Object)) return String(value);
    const call = findCall(value);
    if (call) {
      const method = call.method ? `.${call.method}` : '';
      return `${printValue(call.callee)}${method}(${call.inputs.map(printValue).join()})`;
    }
    if (EXPORTS.has(value) || typeof value === 'function') return printImport(value);
    if (isValidElement(value)) return printElement(value);
    if (Array.isArray(value)) return `[${value.map(printValue).join()}]`;
    const fields = Object.entries(value).map(
      ([name, field]) => `${JSON.stringify(name)}: ${printValue(field)}`,
    );
    return `{${fields.join()}}`;
  }

  function printAttribute([name, value]: [string, unknown]): string {
    if (value === true) return name;
    return isBareText(value) ? `${name}="${value}"` : `${name}={${printValue(value)}}`;
  }

  function printChild(child: unknown): string {
    if (isValidElement(child)) return printElement(child);
    return isBareText(child) ? child : `{${printValue(child)}}`;
  }

  function printElement({ type, props }: ReactElement): string {
    const { children = [], ...given } = props as Record<string, unknown>;
    const tag = type === Fragment ? '' : typeof type === 'string' ? type : printImport(type);
    const spread = findSpreadCall(given)?.result as Record<string, unknown> | undefined;
    const attributes = Object.entries(given)
      .filter(([name, value]) => value !== spread?.[name])
      .map(printAttribute);
    if (spread) attributes.unshift(`{...${printValue(spread)}}`);
    const opening = [tag, ...attributes].join(' ');
    const inside = [children].flat(Infinity).map(printChild).join('');
    return inside ? `<${opening}>${inside}</${tag}>` : `<${opening} />`;
  }

  const app = `export default function App() { return ${printValue(content)}; }`;
  const lines = [...imports.keys()]
    .sort()
    .map((from) => `import { ${[...imports.get(from)!].sort().join()} } from '${from}';`);
  return [...lines, '', app].join('\n');
}

/** Whether a value can be written in JSX as it is, without braces. */
function isBareText(value: unknown): value is string {
  return typeof value === 'string' && /^[^"&<>{}\n\r\t]+$/.test(value);
}

/** Text with several lines, such as a level, is printed as a template literal. */
function printString(text: string): string {
  return text.includes('\n')
    ? `\`${text.replace(/[`\\]|\$(?={)/g, '\\$&')}\``
    : JSON.stringify(text);
}
