import { registerElement } from '../../src/runtime/element/register';
import widget from './standalone';

registerElement(widget);
