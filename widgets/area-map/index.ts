export { AreaList } from './area-list';
export { AreaMap } from './area-map';
