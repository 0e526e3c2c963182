import { ref } from 'valtio';
import { localDay } from '../../src/domain/dates';
import type { LatLng } from '../../src/domain/geometry/point';
import { newId } from '../../src/domain/ids';
import { parseKitCode } from '../../src/domain/kits';
import type {
  AnalysisType,
  FIELD_SAMPLE_TYPES,
  PhenologicalStage,
  PlantPart,
} from '../../src/domain/samples';
import type { LocalPhoto } from '../../src/runtime';
import type { KitRefusal } from './kit-refusal';

export interface DraftPoint {
  id: string;
  /** Null for a photo that did not say where it was taken, until it is placed. */
  location: LatLng | null;
  accuracy?: number;
  /** The planned point that guidance was leading to. */
  target?: LatLng;
  date: string;
  photo?: LocalPhoto;
  description?: string;
  symptoms?: readonly string[];
}

/** The picture that a kit's code was scanned from. */
export interface ScannedLabel {
  code: string;
  photo: LocalPhoto;
}

export interface SampleDetails {
  day: string;
  tracingStatus: AnalysisType | '';
  /** A package's id, `NO_PACKAGE`, or '' until one is chosen. */
  packageId: string;
  sampleType: (typeof FIELD_SAMPLE_TYPES)[number];
  vegetableType: PlantPart | '';
  phenologicalStage: PhenologicalStage | '';
  depth: string;
  isSickPlot: boolean;
  description: string;
  folio: string;
}

/** The last attempt to finish, kept so that repeating it after a reload cannot do it twice. */
export interface Attempt {
  input: string;
  key: string;
  at?: string;
}

/** A sample being taken. It is stored on the phone at every change. */
export interface SampleDraft {
  /** The id that the sample gets unless the server already has one open. */
  id: string;
  points: DraftPoint[];
  startedAt?: string;
  details: SampleDetails;
  label?: ScannedLabel;
  refusal?: KitRefusal;
  attempt?: Attempt;
}

export function draftKey(areaId: string): string {
  return `sample.2.${areaId}`;
}

export function blankDraft(): SampleDraft {
  return {
    id: newId(),
    points: [],
    details: {
      day: localDay(),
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
  };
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
