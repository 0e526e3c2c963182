import type * as calls from '../../contract/farms/area-changes';
import { changeArea } from '../farms/areas/changes';
import type { Handler } from '../platform/http/handler';
import { planMissingRounds } from './samples/round-planning';
import { cancelRounds, restoreRounds } from './samples/rounds';

/** It lives here, above the areas, because it cancels and restores their planned samples. */
export const archiveArea: Handler<typeof calls.archiveArea> = (context) => {
  const { archived = true } = context.input;
  return changeArea(context, archived ? 'archived' : 'restored', async (area) => {
    await (archived ? cancelRounds : restoreRounds)(context, area);
    if (!archived) await planMissingRounds(context, area);
    return { archivedAt: archived ? (area.archivedAt ?? context.now) : null };
  });
};
