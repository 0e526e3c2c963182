export { FieldWork, type FieldSection } from './field-work';
