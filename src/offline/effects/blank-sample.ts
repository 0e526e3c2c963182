import type { Unsent } from '../../client/persistence';
import type { Sample } from '../../contract/sampling/sample';
import { parseKitCode } from '../../domain/kits';
import type { LocalRecords } from './effect';

/** A sample that has only just been begun. */
export async function blankSample(
  records: LocalRecords,
  { madeAt }: Unsent,
  _id: string,
  clientId: string,
): Promise<Sample> {
  const client = await records.get('client', clientId);
  return {
    _id,
    status: 'IN_PROGRESS',
    statusReason: '',
    name: '',
    part: null,
    client: { _id: clientId, companyName: client?.companyName ?? '' },
    soilArea: null,
    container: null,
    folioAnalysis: null,
    tracingStatus: 'INITIAL',
    sampleType: 'CLASSIC',
    vegetableType: null,
    composition: null,
    phenologicalStage: null,
    notes: '',
    isSickPlot: false,
    depth: null,
    depthTop: null,
    matchPackage: false,
    package: null,
    laboratory: null,
    shipmentId: null,
    brandName: '',
    activeIngredient: '',
    usedFor: '',
    postalCode: '',
    cropCycle: null,
    subSamples: [],
    samplePhotos: [],
    dueDate: null,
    samplerId: records.account.userId,
    startDate: madeAt,
    dateTaken: null,
    endDate: null,
    receivedAt: null,
    updatedAt: madeAt,
  };
}

/** What binding a kit adds to a sample. Only the server knows the kit's id and type. */
export function withKit(
  sample: Sample,
  folio: string,
  photo: string | undefined,
  { madeAt }: Unsent,
): Sample {
  return {
    ...sample,
    status: 'VALIDATED',
    container: { _id: sample._id, code: parseKitCode(folio) ?? folio, kitType: 'CLASSIC' },
    samplePhotos: photo ? [{ photo }] : [],
    endDate: madeAt,
  };
}
