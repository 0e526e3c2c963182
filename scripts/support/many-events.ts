import { sql } from 'drizzle-orm';
import type { Database } from '../../src/server/platform/db/database';

/**
 * Adds a thousand audit events for each of so many farms, with the 50 areas, 190 samples, kits and
 * user that they are about. The farms' events are mixed in time, but the first farm's are all old.
 */
export async function addEvents(database: Database, farms: number): Promise<void> {
  const statements = [
    `create table made as select n, gen_random_uuid() as id, gen_random_uuid() as user_id,
       'Rancho ' || case n when 1 then 'Quetzal' else left(md5(n::text), 10) end as name
     from generate_series(1, ${farms}) as n`,
    `insert into organizations (id, distributor_id, kind, name, search, address)
     select made.id, distributor_id, 'client', made.name, lower(made.name), address
     from made, organizations where organizations.name = 'Rancho Los Mezquites'`,
    `insert into users (id, email, name, last_name, role, organization_id)
     select user_id, n || '@farm.example', 'Ana', case n when 1 then 'Xochitl' else left(md5(name), 8) end, 'ORG_USER', id
     from made`,
    `insert into areas (organization_id, name, search, status, hectares)
     select id, 'Field ' || number, 'field ' || number, 'COMPLETED', 5.9
     from made, generate_series(1, 50) as number`,
    `create table taken as
     select gen_random_uuid() as id, gen_random_uuid() as kit_id, made.id as farm, made.n, user_id, areas.id as area_id,
       row_number() over (order by n, areas.name, round) as number
     from made join areas on organization_id = made.id, generate_series(1, 4) as round
     where round < 4 or areas.name not like '%0' and areas.name not like '%5'`,
    `insert into kits (id, code, status, distributor_id)
     select kit_id, (90000000000000 + number * 7919)::text, 'used', distributor_id
     from taken join organizations on organizations.id = farm`,
    `insert into samples (id, organization_id, area_id, status, kit_id, laboratory_id)
     select id, farm, area_id, 'VALIDATED', kit_id, (select id from laboratories limit 1) from taken`,
    `insert into audit_events (at, actor_id, subject, subject_id, organization_id, action, reason)
     select now() + interval '1 day' - case n when 1 then interval '900 days' else '0' end
         + (hashtext(number::text) & 65535) * interval '10 minutes' + step * interval '1 minute',
       user_id, 'sample', id, farm, 'status',
       case when step < 5 then '' when number = 7 then 'Eaten by an armadillo'
         when number % 10 = 0 then 'The bag was torn' else '' end
     from taken, generate_series(1, 5) as step order by 1`,
    `insert into audit_events (at, actor_id, subject, subject_id, organization_id, action)
     select now() - interval '901 days', user_id, 'area', areas.id, made.id, 'created'
     from made join areas on organization_id = made.id`,
    'drop table made, taken',
    'vacuum analyze',
  ];
  for (const statement of statements) await database.execute(sql.raw(statement));
}
