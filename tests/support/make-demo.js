import { makeTemplate } from './demo-template';

await makeTemplate();
