import { onDemand } from '../../src/runtime';

export { Registration } from './registration/registration';
export { Sampling } from './sampling';
export { VisitScreen as Visit } from './visit/visit-screen';

export const Divide = onDemand(() => import('./divide/divide-screen'), 'DivideScreen');
