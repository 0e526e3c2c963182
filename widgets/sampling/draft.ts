import { ref } from 'valtio';
import {
  anyNumber,
  anyText,
  choice,
  flag,
  instant,
  list,
  nullable,
  optional,
  shape,
  type TypeOf,
} from '../../src/contract/toolkit';
import { newId } from '../../src/domain/ids';
import { parseKitCode } from '../../src/domain/kits';
import {
  ANALYSIS_TYPES,
  FIELD_SAMPLE_TYPES,
  PHENOLOGICAL_STAGES,
  PLANT_PARTS,
} from '../../src/domain/samples';
import type { LocalPhoto } from '../../src/runtime';
import { anyPoint, chosen, ifIntact, localPhoto as photo } from '../../src/runtime/draft-fields';
import type { DraftKind, UpgradeStep } from '../../src/runtime/draft-kind';

const draftPoint = shape({
  id: anyText,
  /** Null for a photo that did not say where it was taken, until it is placed. */
  location: nullable(anyPoint),
  accuracy: optional(anyNumber),
  /** The planned point that guidance was leading to. */
  target: optional(anyPoint),
  date: instant,
  photo: ifIntact(photo),
  description: optional(anyText),
  symptoms: optional(list(anyText)),
});
export type DraftPoint = TypeOf<typeof draftPoint>;

/** The picture that a kit's code was scanned from. */
export const scannedLabel = shape({ code: anyText, photo });
export type ScannedLabel = TypeOf<typeof scannedLabel>;

const sampleDetails = shape({
  /** Null until the user picks one. */
  day: nullable(anyText),
  tracingStatus: chosen(ANALYSIS_TYPES),
  /** A package's id, `NO_PACKAGE`, or '' until one is chosen. */
  packageId: anyText,
  sampleType: choice(FIELD_SAMPLE_TYPES),
  vegetableType: chosen(PLANT_PARTS),
  phenologicalStage: chosen(PHENOLOGICAL_STAGES),
  depth: anyText,
  isSickPlot: flag,
  description: anyText,
  folio: anyText,
});
export type SampleDetails = TypeOf<typeof sampleDetails>;

/** The last attempt to finish, kept so that repeating it after a reload cannot do it twice. */
export const attempt = shape({ input: anyText, key: anyText, at: optional(instant) });
export type Attempt = TypeOf<typeof attempt>;

/** A code that the server would not take. It stays marked until another is entered. */
const kitRefusal = shape({ code: nullable(anyText), reason: choice(['kit_used', 'kit_invalid']) });
export type KitRefusal = TypeOf<typeof kitRefusal>;

const sampleDraft = shape({
  /** The id that the sample gets unless the server already has one open. */
  id: anyText,
  /** The open sample that the user chose to go on with, which may be a colleague's. */
  sampleId: optional(anyText),
  points: list(draftPoint),
  startedAt: optional(instant),
  details: sampleDetails,
  label: ifIntact(scannedLabel),
  refusal: optional(kitRefusal),
  attempt: optional(attempt),
});
export type SampleDraft = TypeOf<typeof sampleDraft>;

/** Version 1 took the day on which the form was opened, which says nothing until there are points. */
const withoutOpeningDay: UpgradeStep = (draft) =>
  draft.startedAt ? draft : { ...draft, details: { ...(draft.details as object), day: null } };

/** A sample being taken in an area. */
export const SAMPLE_DRAFT: DraftKind<SampleDraft> = {
  name: 'sample.2',
  struct: sampleDraft,
  upgrades: [withoutOpeningDay],
  blank: () => ({
    id: newId(),
    points: [],
    details: {
      day: null,
      tracingStatus: '',
      packageId: '',
      sampleType: 'CLASSIC',
      vegetableType: '',
      phenologicalStage: '',
      depth: '',
      isSickPlot: false,
      description: '',
      folio: '',
    },
  }),
};

/** For a draft whose sample has been closed from elsewhere: it becomes a sample of its own. */
export function detach(draft: SampleDraft): void {
  Object.assign(draft, { id: newId(), sampleId: undefined, attempt: undefined });
}

export function localPhoto(blob: Blob): LocalPhoto {
  return ref({ id: newId(), blob });
}

/** A label's photo counts only for as long as its code is the one entered. */
export function labelPhotoFor(
  label: ScannedLabel | undefined,
  typed: string,
): LocalPhoto | undefined {
  return label?.code === parseKitCode(typed) ? label.photo : undefined;
}

/** The same input keeps its idempotency key and its time. A changed one is a new command. */
export function attemptAt(draft: { attempt?: Attempt }, finish: object): Attempt {
  const input = JSON.stringify(finish);
  if (draft.attempt?.input !== input)
    draft.attempt = { input, key: newId(), at: new Date().toISOString() };
  return draft.attempt;
}
