import { recordEvent, type NewEvent } from '../accounts/audit/record';
import type { Context } from '../platform/http/handler';

/** It names no organisation, because drafts and runs are the laboratory's own business. */
export function benchEvent(sampleId: string, action: string, reason?: string): NewEvent {
  return { subject: 'sample', subjectId: sampleId, action, reason };
}

export function recordLaboratory(
  context: Context,
  laboratoryId: string,
  action: string,
  reason?: string,
): Promise<void> {
  const subject = { subject: 'laboratory', subjectId: laboratoryId, laboratoryId };
  return recordEvent(context, { ...subject, action, reason });
}
