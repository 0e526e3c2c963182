/** Makes the tests' demo ahead, for runs that go side by side and would otherwise each make it. */
import { makeTemplate } from './demo-template';

await makeTemplate();
