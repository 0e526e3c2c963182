import { conformanceSuite } from './conformance';

describe('on Preact', () => conformanceSuite('lite/'));
