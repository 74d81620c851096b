import ts from 'typescript';
import type { Field, ValueKind } from '../tables/field.ts';

/** The library creates values of these types, so tables don't list their fields. */
const OPAQUE_TYPES = /^(Replay|GameState)$/;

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

/** An object's fields for a table, with the members of unions and the fields of objects. */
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
    return properties.length > 0 && !hasMethods && !OPAQUE_TYPES.test(type.symbol?.name);
  }

  function listTypeNames(type: ts.Type): string[] {
    const names = membersOf(type).map((member) => {
      if (member.flags & ts.TypeFlags.BooleanLiteral) return 'boolean';
      const item = itemOf(member);
      if (!item) return nameOf(member);
      const items = listTypeNames(item);
      return items.length > 1 ? `(${items.join(' | ')})[]` : `${items[0]}[]`;
    });
    // The checker's own order depends on which file it read first.
    const sorted = [...new Set(names)].sort();
    return sorted.sort((a, b) => Number(a === 'null') - Number(b === 'null'));
  }

  function getValueKind(members: ts.Type[], items: ts.Type[]): ValueKind {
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
    const value = property.declarations?.find(ts.isPropertyAssignment)?.initializer;
    if (!value) return undefined;
    const type = checker.getTypeAtLocation(value);
    return type.isStringLiteral() ? type.value : value.getText();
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
      type: isChildren ? 'ReactNode' : listTypeNames(type).join(' | '),
      kind: getValueKind(members, items),
      isRequired: !(property.flags & ts.SymbolFlags.Optional),
      defaultValue: defaultOf(property),
      choices: namesIn([...members, ...items]),
      fields: object ? ownProperties(object).map(read) : [],
    };
  }

  return ownProperties(owner).map(read);
}
