export * from './choice';
export * from './combo';
export { optionsOf, type FieldProps, type Option } from './field';
export * from './number';
export * from './search';
export * from './text';
export * from './picked';
