export { AreaMap } from './area-map';
