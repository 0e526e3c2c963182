import type { DemoFarm } from './farms';
import { nth } from './random';

const NAMES = [
  'El Fresno',
  'La Palma',
  'El Molino',
  'Las Trojes',
  'La Cruz',
  'El Álamo',
  'Los Sapos',
  'La Garza',
  'El Huizache',
  'La Estación',
  'El Salitre',
  'Las Coloradas',
  'El Granjeno',
  'La Reserva',
  'El Nopal',
  'Santa Rita',
  'El Vado',
  'La Bomba',
  'Los Arcos',
  'El Capulín',
  'La Tinaja',
  'San Judas',
  'El Carmen',
  'La Calera',
  'El Tecolote',
  'Las Adjuntas',
  'El Refugio',
  'La Laja',
  'Los Olivos',
  'El Mezquital',
  'La Concha',
];

/** Strawberry is common enough for a result to be ranked among its peers. */
const ROTATION = [
  'strawberry',
  'broccoli',
  'chillyPepper',
  'corn',
  'strawberry',
  'tomato',
  'onion',
  'lettuce',
];

const FIELDS_A_FARM = 22;

const FARMS = [
  ['turbio', 'Riberas del Turbio', 20.9712, -101.7068, 12],
  ['rosa', 'Santa Rosa Hortícola', 20.9741, -101.6923, 12],
  ['sauces', 'Sociedad Los Sauces', 20.9566, -101.6991, 9],
  ['tierras', 'Tierras de San Pedro', 20.9893, -101.6702, -17],
  ['union', 'Unión Fresera La Sandía', 20.9447, -101.6694, 24],
] as const;

/** Five larger neighbours south of León, with three seasons of results and an outbreak to find. */
export const VALLEY_FARMS: DemoFarm[] = FARMS.map(([key, name, lat, lng, turn], farm) => ({
  key,
  name,
  distributor: 'bajio',
  town: 'León',
  zipCode: '37660',
  corner: { lat, lng },
  turn,
  fields: Array.from({ length: FIELDS_A_FARM }, (_, field) => [
    nth(NAMES, 7 * farm + field),
    nth(ROTATION, farm + field),
  ]),
}));
