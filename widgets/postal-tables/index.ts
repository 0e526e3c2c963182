export { PostalTables } from './postal-tables';
