import { describe, expect, test } from 'vitest';
import { createLogEntry, finishSampling, registerSample, saveCropCycle } from '../../src/contract';
import { PHENOLOGICAL_STAGES } from '../../src/domain/samples';
import * as cycle from '../../widgets/agronomic-form/values';
import * as entry from '../../widgets/logbook/values';
import { finishPayload } from '../../widgets/sampling/payload';
import { blankMaterial, registrationInput } from '../../widgets/sampling/registration/values';
import { standingSkips } from '../../widgets/sampling/visit/standing-skips';
import { faultyPaths, ID, sent } from '../support/forms';

describe('a crop cycle', () => {
  const recorded = {
    _id: ID,
    plantDate: '2026-03-01',
    harvestDate: '2026-10-15',
    crop: { cropName: 'strawberry', variety: 'Albion', isGraft: true, tonnageYield: 1.5 },
  };
  const send = (values) => sent(saveCropCycle, { ...cycle.inputOf(values), area: ID });

  test('an edit sends its values beside those that it started from', () => {
    const input = send({ ...cycle.valuesOf('cropLand', recorded), variety: 'Festival' });
    expect(input).toMatchObject({ cropCycleId: ID, management_2: 'graft', tonnageYield: 1.5 });
    expect([input.variety, input.base.variety]).toEqual(['Festival', 'Albion']);
  });

  test('text under a box that is no longer ticked, and a unit with no amount, are left out', () => {
    const input = send({
      ...cycle.valuesOf('cropLand', recorded),
      tonnageYield: '',
      descriptionOtherAgriculturalManagementPractice: 'Mulch',
      inputsOnCrop: { inputWeed: false, inputWeedDescription: 'Twice' },
    });
    expect(JSON.stringify({ ...input, base: undefined })).not.toMatch(/Mulch|Twice|HECTARE/);
  });

  test('the next cycle starts empty and remembers the crop before it', () => {
    expect(cycle.nextCycleValues(recorded)).toMatchObject({
      cropCycleId: '',
      cropCycle: '',
      cropCycleLast: 'strawberry',
      varietyLast: 'Albion',
    });
  });
});

describe('a logbook entry', () => {
  test('a photo on the device is sent as its reference, with its place', () => {
    const photo = entry.newEvidence(new Blob(['photo']), { lat: 21, lng: -101 }, null);
    const typed = { subject: 'Other', description: 'Seen', photographicEvidence: [photo] };
    const input = sent(createLogEntry, entry.inputOf({ ...entry.valuesOf(), ...typed }, ID));
    expect(input.photographicEvidence).toEqual([
      { img: `files/${photo.local.id}`, location: { lat: 21, lng: -101 } },
    ]);
    expect([input.organizationId, input.soilArea]).toEqual([ID, undefined]);
  });

  test("a draft from before someone else's edit gains their photos, and only then", () => {
    const saved = { revision: 2, photographicEvidence: [{ urlImg: 'theirs' }] };
    const photosFrom = (revision) =>
      entry
        .withNewerPhotos({ revision, photographicEvidence: [{ img: 'mine' }] }, saved)
        .photographicEvidence.map(({ img }) => img);
    expect([photosFrom(1), photosFrom(2)]).toEqual([['mine', 'theirs'], ['mine']]);
  });
});

describe('a sample', () => {
  const folio = '26011001000001';

  test('a finish has only the placed points, and the time of the first on its day', () => {
    const date = new Date('2026-03-02T09:30').toISOString();
    const placed = { id: 'a', date, location: { lat: 21, lng: -101 }, photo: { id: ID } };
    const draft = { id: ID, points: [placed, { id: 'b', date, location: null }] };
    const details = {
      folio,
      day: '2026-03-02',
      depth: '',
      packageId: ID,
      tracingStatus: 'INITIAL',
    };
    const area = { _id: ID, client: ID, cropCycles: [] };
    const payload = finishPayload(area, draft, {
      ...details,
      phenologicalStage: PHENOLOGICAL_STAGES[0],
    });
    expect(sent(finishSampling, payload)).toMatchObject({
      dateTaken: date,
      subsamples: [{ lat: 21, lng: -101, subSamplePhoto: `files/${ID}` }],
    });
  });

  test('a registration asks for what its material needs, and drops what another needed', () => {
    const typed = { fieldName: 'Heap', tracingStatus: 'INITIAL', notes: 'Warm', folio };
    const values = { ...blankMaterial(), ...typed, brandName: 'Old', cropName: 'maize' };
    const inputAs = (type) => ({ ...registrationInput(type, values), client: ID });
    expect(faultyPaths(registerSample, inputAs('VEGETABLE'))).toEqual(['vegetableType']);
    expect(inputAs('VEGETABLE').cropName).toBe('maize');
    expect(JSON.stringify(sent(registerSample, inputAs('CLASSIC')))).not.toMatch(/Old|maize/);
  });
});

test('a part reads as skipped only while one of its bags is missing', () => {
  const depths = [0, 20].map((top) => ({ top, bottom: top + 20 }));
  const bag = (part, layer, status = 'VALIDATED') => ({ part, depth: depths[layer], status });
  const skips = [1, 2, 3, 4].map((part) => ({ part, reason: 'Flooded' }));
  const bags = [bag(1, 0), bag(1, 1), bag(2, 0), bag(3, 0), bag(3, 1, 'REJECTED')];
  expect(standingSkips({ depths, skips, bags }).map(({ part }) => part)).toEqual([2, 3, 4]);
});
