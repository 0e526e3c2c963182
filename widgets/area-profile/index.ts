export { AreaProfile } from './area-profile';
