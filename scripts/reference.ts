/** Writes the elements' reference page from their definitions. */
import { writeFileSync } from 'node:fs';
import { REFERENCE_PAGE, referencePage } from './reference/write';

writeFileSync(REFERENCE_PAGE, await referencePage());
