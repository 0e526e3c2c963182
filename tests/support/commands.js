import { createArea } from '../../src/contract/farms/areas';
import { saveCropCycle } from '../../src/contract/farms/crop-cycles';
import { createLogEntry } from '../../src/contract/farms/logbook';
import { finishSampling } from '../../src/contract/sampling/sampling';
import { fileReference } from '../../src/domain/files';
import { newId } from '../../src/domain/ids';
import { CYCLE, finishPayload, INSIDE, photo, SQUARE } from './field-work';

const JPEG = await photo({ width: 16, height: 12 }).jpeg().toBuffer();

export function localPhotos(count) {
  return Array.from({ length: count }, () => ({
    id: newId(),
    blob: new Blob([JPEG], { type: 'image/jpeg' }),
  }));
}

/** Field work as the screens hand it to a connection: the arguments of its `call`. */
export const commands = {
  area: (area, name = 'New field') => [
    createArea,
    { _id: area._id, client: area.client, name, polygon: SQUARE },
    { key: newId() },
  ],
  cycle: (area, changes) => [
    saveCropCycle,
    { ...CYCLE, _id: newId(), area: area._id, ...changes },
    { key: newId() },
  ],
  sample(area, kit, photos = [], _id = newId()) {
    const subsamples = photos.map(({ id }) => ({ ...INSIDE, subSamplePhoto: fileReference(id) }));
    return [
      finishSampling,
      finishPayload(area, kit, { _id, subsamples }),
      { key: newId(), photos },
    ];
  },
  entry(area, photos = [], _id = newId()) {
    const photographicEvidence = photos.map(({ id }) => ({ img: fileReference(id) }));
    const input = {
      _id,
      soilArea: area._id,
      subject: 'Other',
      description: 'Seen',
      photographicEvidence,
    };
    return [createLogEntry, input, { key: newId(), photos }];
  },
};
