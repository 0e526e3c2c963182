export { Registration } from './registration/registration';
export { Sampling } from './sampling';
