import {
  anyNumber,
  anyText,
  defineCall,
  flag,
  list,
  name,
  optional,
  shape,
  text,
} from '../toolkit';

export const POSTAL_BATCH = 1000;
const MAX_PLACES = 5000;

const country = text(2, { min: 2 });
const edit = {
  method: 'POST',
  access: 'administer',
  effect: 'write',
  topics: ['catalogue'],
} as const;

export const listPostalTables = defineCall({
  method: 'GET',
  path: 'postal/tables',
  summary: 'The countries whose postal codes the installation knows',
  access: 'administer',
  effect: 'read',
  topics: ['catalogue'],
  request: shape({}),
  response: shape({
    tables: list(shape({ country: anyText, codes: anyNumber, places: anyNumber })),
  }),
});

const place = shape({ name, province: optional(name), state: optional(name) });

export const importPostalCodes = defineCall({
  ...edit,
  path: 'postal/import',
  summary: 'Replaces the places of the given postal codes. Other codes stay as they are',
  request: shape({
    codes: list(
      shape({ country, code: text(20), places: list(place, { min: 1, max: MAX_PLACES }) }),
      { max: POSTAL_BATCH },
    ),
  }),
  response: shape({ places: anyNumber }),
});

export const removePostalTable = defineCall({
  ...edit,
  path: 'postal/remove',
  summary: "Forgets a country's postal codes. Addresses that were saved stay as they are",
  request: shape({ country }),
  response: shape({ success: flag }),
});
