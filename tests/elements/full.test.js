import { conformanceSuite } from './conformance';

describe('on React', () => conformanceSuite(''));
