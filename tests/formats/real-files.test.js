import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { soilTestAmong } from '../../src/domain/readings/grouping';
import { writeGeoJson, writeKml } from '../../src/formats/boundaries/write';
import { readAs } from '../../src/formats/readers';
import { recognise } from '../../src/formats/recognise';
import { realFiles } from '../support/real-files';

const [BOUNDARIES, RESULTS] = [realFiles('boundaries'), realFiles('lab')];
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

describe.skipIf(BOUNDARIES.length === 0)('real boundary files', () => {
  test.each(BOUNDARIES)('$name gives its fields, which survive a round trip', async (real) => {
    const bytes = readFileSync(real.path);
    expect(await recognise(bytes)).toBe('boundaries');
    if (real.crs_missing) await expect(readAs('boundaries', bytes)).rejects.toThrow('grid_needed');
    const read = await readAs('boundaries', bytes, { crs: real.assumed_crs });
    const areas = read.areas.map((area) => ({
      ...area,
      name: area.properties[read.nameField] ?? null,
    }));

    expect(
      areas.map(({ index, name, ha }, at) => ({
        index,
        name,
        ha: Math.abs(ha / real.features[at]?.ha - 1) < 0.001 ? real.features[at].ha : ha,
      })),
    ).toEqual(real.features.map(({ index, name, ha }) => ({ index, name, ha })));
    const parts = areas.flatMap(({ geometry }) => geometry.coordinates);
    expect(parts).toHaveLength(real.polygon_parts);
    // That file has a hole a millimetre wide, which closes when it is rounded.
    const closed = Number(real.name.includes('telepac'));
    expect(parts.flat().length - parts.length).toBe(real.holes - closed);
    expect(read.skipped).toHaveLength(
      Object.values(real.other_features).reduce((a, b) => a + b, 0),
    );
    if (real.track) {
      expect(read.tracks).toHaveLength(1);
      expect(read.tracks[0].ha / real.track.ha_if_closed).toBeCloseTo(1, 3);
      expect(read.tracks[0].gap).toBeCloseTo(real.track.gap_start_to_end_m, 0);
      return;
    }
    expect(mean(areas.map(({ location }) => location.lat))).toBeCloseTo(real.mean_lat, 3);
    expect(mean(areas.map(({ location }) => location.lng))).toBeCloseTo(real.mean_lng, 3);

    const exported = areas
      .slice(0, 100)
      .map((area) => ({ ...area, name: area.name ?? 'x', polygon: [] }));
    for (const write of [writeGeoJson, writeKml]) {
      const again = await readAs('boundaries', Buffer.from(write(exported)));
      expect(
        JSON.stringify(again.areas.map(({ properties, geometry }) => [properties.name, geometry])),
      ).toBe(JSON.stringify(exported.map(({ name, geometry }) => [name, geometry])));
    }
  });
});

describe.skipIf(RESULTS.length === 0)('real laboratory files', () => {
  const valueOf = ({ values }, test) => soilTestAmong(values, test)?.value ?? null;
  const soilOf = (sample) => ({
    id: sample.id,
    ph: valueOf(sample, 'ph'),
    organic_matter_pct: valueOf(sample, 'organicMatter'),
  });

  test.each(RESULTS)('$name gives its samples', async (real) => {
    const bytes = readFileSync(real.path);
    expect(await recognise(bytes)).toBe('results');
    const { samples, problems } = await readAs('results', bytes);
    expect(problems).toEqual([]);
    expect(samples).toHaveLength(real.sample_count);

    if (real.kind === 'soil') {
      const withPh = samples.filter((sample) => valueOf(sample, 'ph'));
      expect(real.first_samples).toMatchObject(samples.slice(0, 2).map(soilOf));
      expect(withPh).toHaveLength(real.samples_with_ph);
      if (real.first_sample_with_ph) expect(soilOf(withPh[0])).toEqual(real.first_sample_with_ph);
      return;
    }
    const firsts = samples.map(({ id, readings: [{ well, target, cq }] }) => ({
      id,
      well,
      target,
      cq,
    }));
    expect(real.first_samples).toMatchObject(firsts.slice(0, 2));
    expect(samples.flatMap(({ readings }) => readings)).toHaveLength(
      real.result_rows - real.rows_without_sample_name,
    );
  });
});
