import { plural } from '../../../src/i18n/plural';
import type { Translation } from '../../../src/i18n/catalogue';
import type en from './en';

export default {
  title: 'Importar uma tabela',
  countries: 'Países',
  purpose:
    'Com a tabela de um país, ao digitar um código postal em um endereço são oferecidos os bairros, a cidade e o estado.',
  none: 'Ainda não há códigos postais',
  formats:
    'Use o CPdescarga do SEPOMEX, para o México, ou o arquivo de códigos postais de um país do GeoNames. Podem estar em ZIP.',
  size: 'Códigos: {{codes}} · Lugares: {{places}}',
  removeText: 'Seus códigos postais deixarão de oferecer lugares. Os endereços salvos não mudam.',
  source: 'Fonte',
  codes: 'Códigos',
  places: 'Lugares',
  example: 'Primeiro lugar',
  leftOut: 'Estas linhas ficarão de fora',
  import: 'Importar',
  imported: plural(
    'pt',
    '{{count}} código postal importado',
    '{{count}} códigos postais importados',
  ),
} satisfies Translation<typeof en>;
