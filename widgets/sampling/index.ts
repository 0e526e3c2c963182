export { Sampling } from './sampling';
