/** The kind of value that a field takes. No control can write `code`, such as a function. */
export type ValueKind =
  'flag' | 'number' | 'text' | 'choice' | 'choices' | 'list' | 'object' | 'code';

/** A prop, an option, or a field of either, as the library's types and their comments give it. */
export interface Field {
  name: string;
  description: string;
  type: string;
  kind: ValueKind;
  isRequired: boolean;
  defaultValue?: string;
  /** The names that a `choice` or `choices` is made from. */
  choices: string[];
  /** The fields of the object that it takes, alone or in a list. */
  fields: Field[];
}
