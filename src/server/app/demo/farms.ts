import type { LatLng } from '../../../domain/geometry/point';

export type DemoDistributor = 'bajio' | 'altos' | 'lerma';

export interface DemoFarm {
  key: string;
  name: string;
  distributor: DemoDistributor;
  town: string;
  zipCode: string;
  /** The north-west corner of its block of fields, on farmland around León. */
  corner: LatLng;
  /** Degrees that the block is turned from north. */
  turn: number;
  /** Each field's name and crop. A field with no crop has no agronomic record yet. */
  fields: [name: string, crop?: string][];
}

export const DEMO_FARMS: DemoFarm[] = [
  {
    key: 'mezquites',
    name: 'Rancho Los Mezquites',
    distributor: 'bajio',
    town: 'León',
    zipCode: '37680',
    corner: { lat: 21.0125, lng: -101.6312 },
    turn: 14,
    fields: [
      ['La Loma', 'strawberry'],
      ['El Bajío', 'broccoli'],
      ['Las Ánimas', 'potato'],
      ['El Pozo', 'chillyPepper'],
      ['La Presa', 'asparagus'],
      ['El Sauz', 'tomato'],
      ['San Isidro', 'blackberry'],
      ['La Era', 'lettuce'],
      ['El Canal', 'onion'],
      ['Los Pirules', 'corn'],
      ['La Huerta', 'cucumber'],
      ['El Potrero'],
    ],
  },
  {
    key: 'alameda',
    name: 'Agrícola La Alameda',
    distributor: 'bajio',
    town: 'Silao',
    zipCode: '36270',
    corner: { lat: 20.9418, lng: -101.5105 },
    turn: -22,
    fields: [
      ['Tabla 1', 'broccoli'],
      ['Tabla 2', 'cauliflower'],
      ['Tabla 3', 'lettuce'],
      ['Tabla 4', 'garlic'],
      ['Tabla 5', 'carrot'],
      ['Tabla 6', 'celery'],
      ['Tabla 7', 'wheat'],
      ['Tabla 8', 'barley'],
    ],
  },
  {
    key: 'rincon',
    name: 'Berries del Rincón',
    distributor: 'bajio',
    town: 'San Francisco del Rincón',
    zipCode: '36440',
    corner: { lat: 20.9721, lng: -101.8034 },
    turn: 5,
    fields: [
      ['Túnel Norte', 'raspberry'],
      ['Túnel Sur', 'blueberry'],
      ['El Mirador', 'strawberry'],
      ['La Cañada', 'blackberry'],
      ['El Vivero', 'strawberry'],
      ['La Joya', 'raspberry'],
    ],
  },
  {
    key: 'romita',
    name: 'Hortalizas Peñón Blanco',
    distributor: 'bajio',
    town: 'Romita',
    zipCode: '36200',
    corner: { lat: 20.8934, lng: -101.5688 },
    turn: 31,
    fields: [
      ['El Jagüey', 'chillyPepper'],
      ['La Esperanza', 'tomato'],
      ['El Tepetate', 'onion'],
      ['Las Liebres', 'sorghum'],
      ['La Vega', 'alfalfa'],
    ],
  },
  {
    key: 'duarte',
    name: 'Papas de la Sierra',
    distributor: 'bajio',
    town: 'León',
    zipCode: '37685',
    corner: { lat: 21.0689, lng: -101.5402 },
    turn: -9,
    fields: [
      ['El Llano', 'potato'],
      ['La Mesa', 'potato'],
      ['El Ojo de Agua', 'oat'],
      ['La Ladera'],
    ],
  },
  {
    key: 'carrizal',
    name: 'Granos El Carrizal',
    distributor: 'lerma',
    town: 'Cuerámaro',
    zipCode: '36960',
    corner: { lat: 20.6712, lng: -101.6219 },
    turn: 18,
    fields: [
      ['La Isla', 'corn'],
      ['El Bordo', 'wheat'],
    ],
  },
  {
    key: 'noria',
    name: 'Rancho La Noria Vieja',
    distributor: 'altos',
    town: 'Lagos de Moreno',
    zipCode: '47400',
    corner: { lat: 21.2871, lng: -101.8823 },
    turn: -15,
    fields: [
      ['La Noria', 'forageCorn'],
      ['El Agostadero', 'alfalfa'],
      ['Las Cruces', 'agave'],
    ],
  },
];
