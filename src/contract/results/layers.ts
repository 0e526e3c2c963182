import { LOOKS } from '../../domain/readings/looks';
import { QUALIFIERS } from '../../domain/readings/reading';
import {
  anyNumber,
  anyText,
  choice,
  day,
  defineCall,
  flag,
  id,
  list,
  multiPolygon,
  name,
  nullable,
  optional,
  point,
  shape,
  storedPoints,
  type ObjectOf,
  type ReplyOf,
} from '../toolkit';
import { filterFields, view } from './filters';

export const MAX_MAPPED_AREAS = 5000;

const layerFields = {
  /** One for each area that has a result in this layer. */
  results: list(
    shape({
      areaId: id,
      look: choice(LOOKS),
      isOld: flag,
      reading: optional(
        shape({
          date: day,
          isHistory: flag,
          test: anyText,
          disease: nullable(anyText),
          harm: anyText,
          method: anyText,
          /** Empty when the reading has no amount. */
          digits: anyText,
          qualifier: nullable(choice(QUALIFIERS)),
          unit: anyText,
        }),
      ),
    }),
  ),
  /** Set when amounts have no levels, and are sorted into thirds instead. */
  thirds: nullable(shape({ lower: anyNumber, upper: anyNumber, unit: anyText, method: anyText })),
};
export type Layer = ObjectOf<typeof layerFields>;
export type LayerResult = Layer['results'][number];

export const getResultLayer = defineCall({
  method: 'POST',
  path: 'results/layer',
  summary: "A client's areas by `threat`, by `trend` or by a test, today or on an earlier `date`",
  access: 'viewResults',
  effect: 'read',
  topics: ['results', 'areas'],
  request: shape({
    client: id,
    areaId: optional(id),
    layer: optional(name),
    date: optional(day),
    /** Gives each result the reading behind it, which a map of thousands of areas does without. */
    withReadings: optional(flag),
  }),
  response: shape(layerFields),
});

export const mapAttention = defineCall({
  method: 'POST',
  path: 'results/attention-map',
  summary: "The outlines of a view's areas, the 5,000 most urgent at most, with a layer of results",
  access: 'viewResults',
  effect: 'read',
  topics: ['results', 'samples', 'areas', 'proposals', 'clients'],
  request: shape({ ...filterFields, view, layer: optional(name), date: optional(day) }),
  response: shape({
    ...layerFields,
    areas: list(
      shape({
        _id: id,
        name: anyText,
        client: anyText,
        polygon: storedPoints,
        geometry: nullable(multiPolygon),
        location: nullable(point),
      }),
    ),
    total: anyNumber,
  }),
});
export type AttentionMap = ReplyOf<typeof mapAttention>;
