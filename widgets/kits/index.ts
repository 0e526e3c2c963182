export { Kits } from './kits';
