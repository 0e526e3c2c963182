import type { Call, InputOf, ReplyOf } from '../../../contract/toolkit';
import { newId } from '../../../domain/ids';
import { perform } from '../../platform/http/pipeline';
import { CALLS } from '../registry';
import type { Services } from '../../platform/services';
import { callerOfUser } from '../../platform/callers/users';
import type { DemoUser } from './accounts';
import { seededRandom, type Random } from './random';

/** Where the demo's past is played out, through the same pipeline as real calls. */
export interface Stage {
  /** The id of a demo account, farm, distributor or laboratory, by its key. */
  idOf: (key: string) => string;
  random: Random;
  /** Sets the clock to a working morning so many days ago. It then moves on with each call. */
  travel: (daysAgo: number) => void;
  now: () => Date;
  act: <C extends Call>(user: DemoUser, call: C, input: InputOf<C>) => Promise<ReplyOf<C>>;
}

const DAY_MS = 86_400_000;
/** Nine in the morning in León. */
const MORNING_MS = 15 * 3_600_000;
const STEP_MS = 4 * 60_000;

export function createStage(services: Services): Stage {
  const ids = new Map<string, string>();
  const idOf = (key: string): string => ids.get(key) ?? ids.set(key, newId()).get(key) ?? '';
  const present = services.clock().getTime();
  let time = present;
  const clock = (): Date => new Date(Math.min(time, present));

  return {
    idOf,
    random: seededRandom(2026),
    now: clock,
    travel(daysAgo) {
      time = (Math.floor((present - MORNING_MS) / DAY_MS) - daysAgo) * DAY_MS + MORNING_MS;
    },
    async act(user, call, input) {
      const bound = CALLS.find((candidate) => candidate.call === call);
      if (!bound) throw new Error(`${call.path} has no handler`);
      time += STEP_MS;
      const reply = await perform({ ...services, clock }, bound, {
        caller: await callerOfUser(services.database, idOf(user)),
        locale: { language: 'en', timeZone: 'America/Mexico_City' },
        readInput: () => Promise.resolve(input),
      });
      if ('reason' in reply && reply.reason !== 'done') {
        throw new Error(`The demo's ${call.path} was refused: ${String(reply.reason)}`);
      }
      return reply;
    },
  };
}
