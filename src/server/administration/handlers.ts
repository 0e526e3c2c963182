import type * as calls from '../../contract/administration';
import { countOf } from '../db/rows';
import * as t from '../db/schema';
import type { Handler } from '../http/handler';
import { VERSION } from '../package';

export const getOverview: Handler<typeof calls.getOverview> = async ({ db, settings }) => ({
  version: VERSION,
  database: settings.databaseUrl ? 'postgres' : 'embedded',
  mail: settings.smtpUrl ? 'smtp' : 'log',
  waitingMail: await countOf(db, t.mailQueue),
  counts: {
    distributors: await countOf(db, t.distributors),
    laboratories: await countOf(db, t.laboratories),
    organizations: await countOf(db, t.organizations),
    users: await countOf(db, t.users),
    areas: await countOf(db, t.areas),
    samples: await countOf(db, t.samples),
  },
});
