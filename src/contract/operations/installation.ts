import {
  anyNumber,
  anyText,
  defineCall,
  flag,
  list,
  nullable,
  optional,
  shape,
  type TypeOf,
} from '../toolkit';

const tiles = shape({
  url: anyText,
  credit: anyText,
  /** The parts of the credit that its source wants linked. */
  links: optional(list(shape({ text: anyText, url: anyText }))),
  logo: optional(shape({ name: anyText, image: anyText, url: anyText })),
  /** The deepest zoom that the source has. Maps enlarge its tiles beyond that. */
  maxZoom: anyNumber,
  storable: flag,
});

const mapSettings = shape({ tiles: nullable(tiles), googleKey: nullable(anyText) });
export type MapSettings = TypeOf<typeof mapSettings>;

export const getInstallation = defineCall({
  method: 'GET',
  path: 'installation',
  summary: 'What a page needs to know about this installation',
  access: 'public',
  effect: 'read',
  topics: [],
  request: shape({}),
  response: shape({
    demo: flag,
    map: mapSettings,
    samplingAppUrl: nullable(anyText),
    /** There is no mail, so managers pass invitation and password links on themselves. */
    linksByHand: optional(flag),
  }),
});
