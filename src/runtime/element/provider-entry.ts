import { registerProvider } from './provider-element';

registerProvider();
