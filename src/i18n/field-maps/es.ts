import { plural } from '../plural';
import type { Translation } from '../catalogue';
import type en from './en';

export default {
  title: 'Mapa del campo',
  summary: 'El campo en cifras',
  test: 'Prueba',
  least: 'Mínimo',
  middle: 'Mediana',
  most: 'Máximo',
  samples: plural('es', '{{count}} muestra', '{{count}} muestras'),
  foundIn: 'Presente en {{found}} de {{tested}} muestras',
  highIn: 'alto en {{high}}',
  under: 'Menos de {{value}}',
  between: 'De {{least}} a menos de {{limit}}',
  from: '{{value}} o más',
  alike: 'Todos iguales',
  absent: 'No detectado',
  present: 'Presente, sin cantidad en esta unidad',
  'method.kriging': 'Estimado entre las muestras por kriging.',
  'method.idw': 'Estimado entre las muestras por distancia inversa.',
  'method.mean':
    'No hay superficie: las vecinas de una muestra no la predicen mejor que la media del campo.',
  'method.none': 'No hay superficie: se necesitan cantidades de {{count}} lugares o más.',
  error: 'Su error típico es {{error}}, y el de la media del campo, {{meanError}}.',
  factor: 'un factor de {{value}}',
  weak: 'La mejora es pequeña, así que el patrón puede ser casual.',
  limits:
    'Un valor bajo un límite cuenta como la mitad de este, y uno sobre un límite, como el límite.',
  doubled: plural(
    'es',
    '{{count}} lugar tiene dos o más muestras. Se conservan todas, y el mapa usa su media.',
    '{{count}} lugares tienen dos o más muestras. Se conservan todas, y el mapa usa su media.',
  ),
} satisfies Translation<typeof en>;
