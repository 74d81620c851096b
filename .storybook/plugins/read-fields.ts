import ts from 'typescript';
import type { Field, Shape } from '../../stories/showing/tables/field.ts';

/** The library makes these, and a host only passes them on. */
const MADE_FOR_YOU = /^(Replay|GameState)$/;

function isOurs(declaration: ts.Declaration): boolean {
  return !declaration.getSourceFile().fileName.includes('/node_modules/');
}

/** The members of a union, or the type alone, without `undefined`. */
function membersOf(type: ts.Type): ts.Type[] {
  const members = type.isUnion() ? type.types : [type];
  return members.filter(({ flags }) => !(flags & ts.TypeFlags.Undefined));
}

function namesIn(members: ts.Type[]): string[] {
  return members.flatMap((member) => (member.isStringLiteral() ? [member.value] : [])).sort();
}

/** An object's fields as a table shows them: unions are spelt out, and objects opened. */
export function readFields(checker: ts.TypeChecker, owner: ts.Type): Field[] {
  function nameOf(type: ts.Type): string {
    const { NoTruncation, UseSingleQuotesForStringLiteralType } = ts.TypeFormatFlags;
    const name = checker.typeToString(
      type,
      undefined,
      NoTruncation | UseSingleQuotesForStringLiteralType,
    );
    // These arguments are the defaults, which a host doesn't write.
    return name.replaceAll(/<(unknown|TwistName|TwistNameOf<unknown>)>/g, '');
  }

  function itemOf(type: ts.Type): ts.Type | undefined {
    return checker.isArrayType(type) ? type.getNumberIndexType() : undefined;
  }

  function ownProperties(type: ts.Type): ts.Symbol[] {
    return checker
      .getPropertiesOfType(type)
      .filter(({ declarations }) => !declarations?.length || declarations.some(isOurs));
  }

  /** Whether a host writes it by hand, as JSON. */
  function isPlain(type: ts.Type): boolean {
    const properties = ownProperties(type);
    const hasMethods = properties.some((property) =>
      membersOf(checker.getTypeOfSymbol(property)).some((it) => it.getCallSignatures().length),
    );
    return properties.length > 0 && !hasMethods && !MADE_FOR_YOU.test(type.symbol?.name);
  }

  function spell(type: ts.Type): string[] {
    const spelt = membersOf(type).map((member) => {
      if (member.flags & ts.TypeFlags.BooleanLiteral) return 'boolean';
      const item = itemOf(member);
      if (!item) return nameOf(member);
      const items = spell(item);
      return items.length > 1 ? `(${items.join(' | ')})[]` : `${items[0]}[]`;
    });
    // The checker's own order depends on which file it read first.
    const sorted = [...new Set(spelt)].sort();
    return sorted.sort((a, b) => Number(a === 'null') - Number(b === 'null'));
  }

  function shapeOf(members: ts.Type[], items: ts.Type[]): Shape {
    const takes = (flag: ts.TypeFlags): boolean => members.some(({ flags }) => flags & flag);
    if (namesIn(members).length) return 'choice';
    if (namesIn(items).length) return 'choices';
    if (takes(ts.TypeFlags.String)) return 'text';
    if (takes(ts.TypeFlags.Number)) return 'number';
    if (takes(ts.TypeFlags.BooleanLiteral)) return 'flag';
    if (items.some(isPlain)) return 'list';
    return members.some(isPlain) ? 'object' : 'code';
  }

  function defaultOf(property: ts.Symbol): string | undefined {
    const tag = property.getJsDocTags(checker).find(({ name }) => name === 'default');
    if (tag) return ts.displayPartsToString(tag.text);
    // The type of the labels is that of the English ones, so their defaults are in its declaration.
    return property.declarations?.find(ts.isPropertyAssignment)?.initializer.getText();
  }

  function read(property: ts.Symbol): Field {
    const type = checker.getTypeOfSymbol(property);
    const isChildren = property.name === 'children';
    const members = isChildren ? [] : membersOf(type);
    const items = members.flatMap((member) => itemOf(member) ?? []).flatMap(membersOf);
    const object = [...items, ...members].find(isPlain);
    return {
      name: property.name,
      description: ts.displayPartsToString(property.getDocumentationComment(checker)),
      type: isChildren ? 'ReactNode' : spell(type).join(' | '),
      shape: shapeOf(members, items),
      isRequired: !(property.flags & ts.SymbolFlags.Optional),
      defaultValue: defaultOf(property),
      choices: namesIn([...members, ...items]),
      fields: object ? ownProperties(object).map(read) : [],
    };
  }

  return ownProperties(owner).map(read);
}
