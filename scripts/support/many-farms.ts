import pg from 'pg';
import { circleRing, DEFAULT_CENTRE } from '../../src/domain/geometry/point';

const AREAS_A_CLIENT = 100;
const SAMPLES_AN_AREA = 5;
const polygon = circleRing(DEFAULT_CENTRE, 140)
  .filter((_corner, step) => step % 3 === 0)
  .map(({ lat, lng }) => ({ lat: Number(lat.toFixed(5)), lng: Number(lng.toFixed(5)) }));

/** Copies of the demo's farm, each with 100 planted areas of five samples. */
function statements(clients: number): string[] {
  const ring = `'${JSON.stringify(polygon)}'::jsonb`;
  const centre = `'${JSON.stringify(DEFAULT_CENTRE)}'::jsonb`;
  return [
    `create temporary table made as
     select gen_random_uuid() as id, 'Rancho ' || left(md5(n::text), 10) as name
     from generate_series(1, ${clients}) as n`,
    `insert into organizations (id, distributor_id, kind, name, search, address)
     select made.id, distributor_id, 'client', made.name, lower(made.name), address
     from made, organizations where organizations.name = 'Rancho Los Mezquites'`,
    `insert into areas (organization_id, name, search, status, polygon, location, hectares, land_use)
     select id, 'Field ' || n, 'field ' || n, 'COMPLETED', ${ring}, ${centre}, 5.9, 'cropLand'
     from made, generate_series(1, ${AREAS_A_CLIENT}) as n`,
    // The rest are sound by construction, and checking each key would take minutes.
    'set session_replication_role = replica',
    `insert into crop_cycles (area_id, number, crop, plant_date, harvest_date)
     select areas.id, 1, 'corn', '2026-03-01', '2026-10-01' from areas join made on made.id = organization_id`,
    `insert into samples (organization_id, area_id, status, boundary, crop, laboratory_id, kit_id, created_at, taken_at)
     select made.id, areas.id, 'VALIDATED',
       jsonb_build_object('polygon', polygon, 'location', location, 'hectares', hectares), 'corn',
       (select id from laboratories limit 1), gen_random_uuid(), day, day
     from areas join made on made.id = organization_id, generate_series(1, ${SAMPLES_AN_AREA}) as round,
       lateral (select now() - round * interval '100 days' + substr(areas.name, 7)::int * interval '1 hour' as day) as taken`,
    `insert into kits (id, code, status, distributor_id)
     select kit_id, '9' || lpad((row_number() over ())::text, 13, '0'), 'used', distributor_id
     from samples join made on made.id = organization_id join organizations on organizations.id = made.id`,
    // Only the samples of each client's first page have points, which is all that is read.
    `insert into subsamples (sample_id, position, lat, lng, photo_id, taken_at)
     select newest.id, point, 21.05 + point / 1e4, -101.6, case when point % 3 = 0 then photo end, now()
     from made, generate_series(0, 14) as point, (select id as photo from files limit 1) as photos,
       lateral (select id from samples where organization_id = made.id order by created_at desc limit 24) as newest`,
    'vacuum analyze',
    'checkpoint',
    'select id, name from made',
  ];
}

export async function addFarms(
  databaseUrl: string,
  clients: number,
): Promise<{ id: string; name: string }[]> {
  const client = new pg.Client(databaseUrl);
  await client.connect();
  let rows: { id: string; name: string }[] = [];
  for (const statement of statements(clients)) ({ rows } = await client.query(statement));
  await client.end();
  return rows;
}
