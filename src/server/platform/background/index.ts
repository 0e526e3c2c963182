import { mailQueue, pushQueue, webhookQueue } from '../db/schema';
import { removeUnusedFiles } from '../files/unused';
import { mailCarrier } from '../mail/carrier';
import { noteMailOutcome } from '../mail/queue';
import { pushCarrier } from '../push/carrier';
import type { Services } from '../services';
import { webhookCarrier } from '../webhooks/carrier';
import { startCourier } from './courier';
import { sweep } from './housekeeping';
import { repeat, type Stop } from './repeat';

const SWEEP_INTERVAL_MS = 15 * 60_000;

/** What a server does between calls. Every process does all of it, and they never collide. */
export function startBackgroundWork(services: Services): Stop {
  const stops = [
    startCourier(services, 'mail', mailQueue, mailCarrier(services.settings), noteMailOutcome),
    startCourier(services, 'push', pushQueue, pushCarrier(services)),
    startCourier(services, 'webhook', webhookQueue, webhookCarrier(services)),
    repeat('housekeeping', SWEEP_INTERVAL_MS, () => sweep(services)),
    repeat('unused files', SWEEP_INTERVAL_MS, (isStopping) =>
      removeUnusedFiles(services, isStopping),
    ),
  ];
  return async () => void (await Promise.all(stops.map((stop) => stop())));
}
