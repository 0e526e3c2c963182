import type { Translation } from '../../../src/i18n/catalogue';
import type en from './en';

export default {
  map: 'Mapa de {{name}}',
  resultCount: 'Resultados',
  nextSample: 'Próxima muestra',
  openLatest: 'Abrir el resultado del {{date}}',
  noResults: 'Aún no hay resultados',
  noResultsText:
    'Las tendencias aparecen aquí cuando una muestra de esta área tiene un resultado publicado.',
  goToMap: 'Ir al mapa',

  overTime: 'A lo largo del tiempo',
  period: 'Periodo',
  all: 'Todo el historial',
  year: 'Último año',
  sampleOf: 'Muestra {{number}} de {{total}}',
  earlier: 'Muestra anterior',
  later: 'Muestra siguiente',
  appliedBefore: 'Aplicado antes de esta muestra',
  nothingApplied: 'No se registraron aplicaciones en el periodo previo a esta muestra.',
  measured: 'Medido',
  limit: 'Fuera del límite del método',
  absentMark: 'ND',
  noAmount: 'Detectado, sin cantidad en este eje',
  application: 'Aplicación',
  logAxes: 'Los organismos usan ejes logarítmicos.',
  notTested: 'Sin probar',
  neverDetected: 'Buscados y nunca detectados:',
  oneResult: 'Con una segunda muestra, aquí verás qué cambió.',
  asTable: 'Ver como tabla',

  samples: 'Muestras',
  noSamples: 'Esta área no se ha muestreado.',
  noDate: 'Sin fecha',
  crops: 'Historial de cultivos',
  noCrops: 'No se ha registrado ningún cultivo.',
  applications: 'Aplicaciones',
  logbook: 'Bitácora',
  noApplications:
    'Las aplicaciones de producto de la bitácora aparecen aquí y en el eje del tiempo.',
  'since.up': '{{factor}} veces más que el {{date}}',
  'since.down': '{{factor}} veces menos que el {{date}}',
  share: 'Compartir un enlace público',
  shareText:
    'Cualquier persona con un enlace puede ver el contorno, los cultivos y los resultados publicados de esta área. Los contactos y la bitácora siguen siendo privados.',
  noLinks: 'Esta área no tiene enlaces públicos.',
  newLink: 'Crear un enlace',
  linkMade: 'Creado por {{name}}, {{date}}',
  linkShownOnce: 'El enlace, visible solo ahora',
  revokeLink: 'Revocar',
  linkRevoked: 'El enlace ya no abre',
} satisfies Translation<typeof en>;
