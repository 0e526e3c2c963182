import { plural } from '../../../src/i18n/plural';
import type { Translation } from '../../../src/i18n/catalogue';
import type en from './en';

export default {
  title: 'Importar una tabla',
  countries: 'Países',
  purpose:
    'Con la tabla de un país, al escribir un código postal en una dirección se ofrecen sus colonias, ciudad y estado.',
  none: 'Aún no hay códigos postales',
  formats:
    'Usa CPdescarga de SEPOMEX, para México, o el archivo de códigos postales de un país de GeoNames. Pueden venir en ZIP.',
  size: 'Códigos: {{codes}} · Lugares: {{places}}',
  removeText:
    'Sus códigos postales dejarán de ofrecer lugares. Las direcciones guardadas no cambian.',
  source: 'Fuente',
  codes: 'Códigos',
  places: 'Lugares',
  example: 'Primer lugar',
  leftOut: 'Estas filas se omitirán',
  import: 'Importar',
  imported: plural(
    'es',
    '{{count}} código postal importado',
    '{{count}} códigos postales importados',
  ),
} satisfies Translation<typeof en>;
