import type { LabTest } from '../../src/contract/laboratory/catalogue';
import type { Sample } from '../../src/contract/sampling/sample';
import { entryKey } from '../../src/domain/readings/identity';
import { PROPERTY_CODES } from '../../src/domain/readings/properties';
import { sessionAs, type Session } from './api';

/** Each is from an area of its own, so that publishing has its series to renew and its owner to tell. */
export async function fromFields(
  url: string,
  lab: Session,
  count: number,
): Promise<{ folio: string; ids: string[] }> {
  const staff = await sessionAs(url, 'general');
  const client = (await sessionAs(url, 'owner')).user.commercialOrganizationId;
  const { codes } = await staff.post<{ codes: string[] }>('kits/generate', {
    holder: client,
    count,
  });
  const received: Sample[] = [];
  for (const [index, code] of codes.entries()) {
    const [lat, lng] = [22 + index / 200, -101];
    const polygon = [
      [0, 0],
      [0, 2],
      [2, 2],
      [2, 0],
    ].map(([y = 0, x = 0]) => ({ lat: lat + y / 1000, lng: lng + x / 1000 }));
    const { soilArea } = await staff.post<{ soilArea: { _id: string } }>('soilAreas/create-area', {
      client,
      name: `Field ${index}`,
      polygon,
    });
    await staff.post('crops/update-crop-cycle', {
      area: soilArea._id,
      landUse: 'cropLand',
      cropCycle: 'strawberry',
      startDate: '2026/03/01',
      endDate: '2030/03/01',
    });
    await staff.post('soilAreas/finish-sampling-v2', {
      folio: code,
      areaId: soilArea._id,
      dateTaken: new Date().toISOString(),
      tracingStatus: 'MONITORING',
      sampleType: 'CLASSIC',
      phenologicalStage: 'Bloom',
      subsamples: [{ lat: lat + 0.001, lng: lng + 0.001 }],
    });
    received.push((await lab.post<{ sample: Sample }>('lab/receive', { code })).sample);
  }
  return { folio: received[0]?.folioAnalysis ?? '', ids: received.map(({ _id }) => _id) };
}

/** The catalogue's own tests first, so that a grid has no column besides. */
export async function valuesFor(lab: Session, ids: string[], count: number): Promise<object[]> {
  const { tests } = await lab.get<{ tests: LabTest[] }>('lab/catalogue');
  const more = PROPERTY_CODES.filter((code) => !tests.some(({ test }) => test === code)).map(
    (test) => ({ test, kind: 'property', method: '', material: 'soil', unit: 'mg/kg' }) as const,
  );
  const chosen = [
    ...new Map([...tests, ...more].map((test) => [entryKey(test), test])).values(),
  ].slice(0, count);
  return ids.map((sampleId, row) => ({
    sampleId,
    readings: chosen.map(({ test, method, unit, kind }) => ({
      test,
      method,
      unit,
      kind,
      value: 5 + (row % 30) / 10,
    })),
  }));
}
