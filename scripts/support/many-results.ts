import pg from 'pg';
import { circleRing, DEFAULT_CENTRE } from '../../src/domain/geometry/point';

export const AREAS_A_CLIENT = 100;
export const READINGS_AN_AREA = 50;

const polygon = circleRing(DEFAULT_CENTRE, 140).filter((_corner, step) => step % 3 === 0);

/** Five threats and five soil tests, each in five visits. */
const TESTS = `(
  select name as test, 'threat' as kind, 'organism:' || lower(name) as key, 'copies/g' as unit
  from unnest(array['Fusarium oxysporum', 'Rhizoctonia solani', 'Verticillium dahliae',
    'Macrophomina phaseolina', 'Meloidogyne incognita']) as name
  union all select code, 'property', code, 'mg/kg' from unnest(array['p', 'k', 'ca', 'mg', 'zn']) as code
)`;

function land(clients: number): string[] {
  return [
    `create temporary table made as
      select gen_random_uuid() as id, n, 'Rancho ' || left(md5(n::text), 10) as name
      from generate_series(1, ${clients}) as n`,
    `insert into organizations (id, distributor_id, kind, name, search, address, area_count)
      select made.id, distributor_id, 'client', made.name, lower(made.name), address, ${AREAS_A_CLIENT}
      from made, organizations where organizations.name = 'Rancho Los Mezquites'`,
    `insert into assignments (user_id, organization_id)
      select users.id, made.id from made, users where email = 'advisor@demo.example' and n % 5 = 0`,
    `insert into history_imports (id, organization_id, source, created_by)
      select made.id, made.id, 'Benchmark', users.id from made, users where email = 'advisor@demo.example'`,
    `create temporary table fields as
      select gen_random_uuid() as id, made.id as client, field,
        current_date - (random() * 210)::int + time '12:00' as sampled
      from made, generate_series(1, ${AREAS_A_CLIENT}) as field order by made.n`,
    `insert into areas (id, organization_id, name, search, status, polygon, location, hectares, land_use)
      select id, client, 'Field ' || field, 'field ' || field, 'COMPLETED', '${JSON.stringify(polygon)}',
        '${JSON.stringify(DEFAULT_CENTRE)}', 5.9, 'cropLand' from fields`,
    `insert into crop_cycles (area_id, number, crop, plant_date, harvest_date)
      select id, 1, (array['corn', 'strawberry', 'potato', 'tomato', 'onion'])[1 + field % 5],
        current_date - 200, current_date + 30 from fields`,
    // Of each client's areas, three have a sample due and one a rejected sample.
    `insert into samples (organization_id, area_id, status, due_date, started_at)
      select client, id, case when field <= 3 then 'NOT_STARTED' when field = 4 then 'REJECTED' else 'VALIDATED' end,
        case when field <= 3 then current_date end, case when field > 3 then sampled end from fields`,
  ];
}

const READINGS = `insert into readings (import_id, position, organization_id, area_id, depth_top,
    depth_bottom, taken_at, test, kind, unit, outcome, value, digits, level, test_key, series, published_at)
  select client, 0, client, id, 0, 20, sampled - visit * interval '150 days', test, kind, unit, 'amount',
    value, value::text, case when value > 1e5 then 'high' when value >= 1e3 then 'medium' else 'low' end,
    key, key || '||0-20', now() - interval '1 hour'
  from (
    select fields.*, tests.*, visit, round(10 ^ (
      (hashtext(fields.id || key) & 1023) / 1023.0 * 4.05 + 1 + random() * 0.36 - 0.18)) as value
    from fields, generate_series(0, 4) as visit, ${TESTS} as tests
  ) as drawn`;

/** As the server would have stored them, had it been sent those readings. */
const STANDINGS = [
  `insert into latest_readings (area_id, organization_id, reading_id, taken_at, published_at, is_history,
      level, change, urgency, trend_reading_id, trend, trend_urgency, series, test, test_key, kind, outcome,
      leads, amount, amount_unit)
    select now.area_id, now.organization_id, now.id, now.taken_at, now.published_at, true, now.level, change,
      2 * concern + (concern > 0 and change = 'up')::int, now.id, change, concern, now.series, now.test,
      now.test_key, now.kind, 'amount', true, now.value, now.unit
    from fields
    join readings as now on now.area_id = fields.id and now.taken_at = sampled
    join readings as was on was.area_id = fields.id and was.series = now.series
      and was.taken_at = sampled - interval '150 days',
    lateral (select
      case when now.value >= 2 * was.value then 'up' when was.value >= 2 * now.value then 'down' else 'steady' end as change,
      case when now.kind = 'threat' then 1 + 2 * array_position(array['low', 'medium', 'high'], now.level) else 0 end as concern
    ) as worked`,
  `insert into area_standings (area_id, organization_id, reading_id, taken_at, published_at, is_history,
      level, change, urgency, trend_reading_id, trend, trend_urgency)
    select distinct on (area_id) area_id, organization_id, reading_id, taken_at, published_at, true, level,
      change, 2 * trend_urgency + (first_value(change) over rising = 'up')::int,
      first_value(reading_id) over rising, first_value(change) over rising, first_value(trend_urgency) over rising
    from latest_readings where kind = 'threat' and organization_id in (select id from made)
    window rising as (partition by area_id order by change <> 'up', urgency desc, series)
    order by area_id, urgency desc, series`,
  `insert into recommendations (organization_id, area_id, taken_at, text, author_id, author_name, author_role)
    select standing.organization_id, area_id, taken_at, 'Advice', users.id, name, role
    from area_standings as standing, users
    where email = 'advisor@demo.example' and level = 'high' and random() < 0.5`,
];

/** Adds clients with results to the demo's distributor. A fifth of them are the demo advisor's. */
export async function addResults(databaseUrl: string, clients: number): Promise<string[]> {
  const client = new pg.Client(databaseUrl);
  await client.connect();
  const run = async (statements: string[]): Promise<void> => {
    for (const statement of statements) await client.query(statement);
  };
  const { rows: indexes } = await client.query<{ name: string; definition: string }>(
    `select indexname as name, indexdef as definition from pg_indexes
      where tablename = 'readings' and indexname <> 'readings_pkey'`,
  );
  await run([
    // The rows are sound by construction, and checking each key would take many minutes.
    "set session_replication_role = replica; set time zone 'UTC'; select setseed(0.19)",
    "set synchronous_commit = off; set work_mem = '256MB'; set maintenance_work_mem = '512MB'",
    ...land(clients),
    ...indexes.map(({ name }) => `drop index ${name}`),
    READINGS,
    ...indexes.map(({ definition }) => definition),
    'analyze',
    'analyze fields',
    ...STANDINGS,
    'vacuum analyze',
    'checkpoint',
  ]);
  const { rows } = await client.query<{ id: string }>('select id from made order by n');
  await client.end();
  return rows.map(({ id }) => id);
}
