/** Starts a thread from the TypeScript file that its last argument names. Node 20 cannot by itself. */
import { pathToFileURL } from 'node:url';
import { register } from 'tsx/esm/api';

register();
const thread = await import(pathToFileURL(process.argv.at(-1) ?? '').href);

export default thread.default;
