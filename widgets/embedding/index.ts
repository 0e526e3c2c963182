export { Embedding } from './embedding';
