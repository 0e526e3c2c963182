import { registerElement } from '../../src/runtime/element/register';
import { definition } from './definition';

registerElement(definition);
