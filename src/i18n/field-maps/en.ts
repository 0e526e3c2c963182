import { plural } from '../plural';

export default {
  title: 'Map of the field',
  summary: 'The field in figures',
  test: 'Test',
  least: 'Least',
  middle: 'Middle',
  most: 'Most',
  samples: plural('en', '{{count}} sample', '{{count}} samples'),
  foundIn: 'Found in {{found}} of {{tested}} samples',
  highIn: 'high in {{high}}',
  under: 'Under {{value}}',
  between: '{{least}} to under {{limit}}',
  from: '{{value}} or more',
  alike: 'All alike',
  absent: 'Not detected',
  present: 'Found, with no amount in this unit',
  'method.kriging': 'Estimated between the samples by kriging.',
  'method.idw': 'Estimated between the samples by inverse distance.',
  'method.mean':
    "There is no surface: a sample's neighbours predict it no better than the field's mean does.",
  'method.none': 'There is no surface: it needs amounts from {{count}} places or more.',
  error: "It typically misses by {{error}}, and the field's mean by {{meanError}}.",
  factor: 'a factor of {{value}}',
  weak: 'That is a small gain, so the pattern may be chance.',
  limits: 'A value below a limit counts as half of it, and one above a limit as the limit.',
  doubled: plural(
    'en',
    '{{count}} place has two or more samples. All are kept, and the map uses their mean.',
    '{{count}} places have two or more samples. All are kept, and the map uses their mean.',
  ),
} as const;
