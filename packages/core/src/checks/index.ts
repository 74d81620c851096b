// The input checks that the other Snake packages share with the core. Apps don't need them.
export {
  checkObject,
  checkPositive,
  fieldsOf,
  formatValue,
  integer,
  listOf,
  number,
  ofType,
  oneOf,
  optional,
  text,
  throwInvalid,
  type Check,
} from '../errors/checks';
export { throwError } from '../errors/snake-error';
export { checkEngine, checkState } from './check-engine-and-state';
