import type { InputOf } from '../../contract/toolkit';
import { createLogEntry, updateLogEntry, type LogEntry } from '../../contract/farms/logbook';
import { localDay } from '../../domain/dates';
import { appliedIn, editsAfter } from '../../domain/logbook';
import { fullName } from '../../domain/text';
import { areaFor, effect } from './effect';

type Evidence = LogEntry['photographicEvidence'];

/** A photo that the server has keeps its link. One on this device has only its reference so far. */
function evidenceOf(
  given: NonNullable<InputOf<typeof createLogEntry>['photographicEvidence']>,
  known: Evidence = [],
): Evidence {
  return given.map(({ img, location = null, date = null }) => ({
    img: known.find(({ urlImg }) => urlImg === img)?.img ?? img,
    urlImg: img,
    location,
    date,
  }));
}

export const LOGBOOK_EFFECTS = [
  effect(createLogEntry, async (input, records, item) => {
    const { _id = '', subject, description } = input;
    const { account } = records;
    const area = await areaFor(records, input.soilArea, item);
    const organizationId =
      input.organizationId ??
      input.client ??
      area?.client ??
      account.commercialOrganizationId ??
      '';
    const isProspect = (await records.get('client', organizationId))?.isProspect;
    const entry: LogEntry = (await records.get('entry', _id)) ?? {
      _id,
      type: isProspect ? 'PROSPECT' : (input.type ?? 'CLIENT'),
      subject,
      date: input.date ?? localDay(new Date(item.madeAt)),
      description,
      applied: appliedIn(subject, input.applied),
      photographicEvidence: evidenceOf(input.photographicEvidence ?? []),
      soilArea: input.soilArea ?? null,
      areaName: area?.name ?? null,
      organizationId,
      author: { _id: account.userId, name: fullName(account) },
      edits: [],
      revision: 1,
    };
    return { logBook: records.put('entry', entry) };
  }),

  effect(updateLogEntry, async (input, records, item) => {
    const old = await records.get('entry', input._id);
    if (!old) return {};
    if (item.refusal) return { logBook: records.put('entry', old) };
    const { subject, description, date = old.date, photographicEvidence: photos } = input;
    const area = await areaFor(records, input.soilArea, item);
    const entry: LogEntry = {
      ...old,
      subject,
      description,
      date,
      applied: appliedIn(subject, input.applied ?? old.applied),
      ...(photos && { photographicEvidence: evidenceOf(photos, old.photographicEvidence) }),
      ...(area && { soilArea: area._id, areaName: area.name }),
      ...(input.withoutArea && { soilArea: null, areaName: null }),
      revision: (input.revision ?? old.revision) + 1,
    };
    entry.edits = editsAfter(old, entry, fullName(records.account), new Date(item.madeAt));
    return { logBook: records.put('entry', entry) };
  }),
];
