import { plural } from '../../../../src/i18n/plural';
import type { Translation } from '../../../../src/i18n/catalogue';
import type en from './en';

export default {
  title: 'Importar resultados',
  templates: 'Plantillas',
  templatesHint: 'Cada una incluye las muestras que esperan esa etapa.',
  'stage.measure': 'Medición',
  'stage.valuation': 'Valoración',
  'note.valuation':
    'Copia una fila por cada cepa adicional. Valor es % de inhibición en una confrontación / ppm en AIA / el índice del halo en las demás. Las filas sin llenar se ignoran.',
  formats:
    'Elige o arrastra una plantilla llena, tu propia hoja (XLSX o CSV), un archivo Modus, puntos de muestreo o la exportación de un equipo de qPCR.',
  'note.measure': 'Escribe ND para lo que no se detectó. Deja vacío lo que no se analizó.',
  joinsDraft: 'Se suma a su borrador.',
  replaces: 'Al guardar se reemplaza',
  otherClient:
    'No se guarda: el archivo dice {{client}}, y la muestra que coincide es de otro cliente.',
  chosenOtherClient: 'El archivo nombra a otro cliente: {{client}}.',
  kitColumn: 'Código de kit',
  yes: 'Sí',
  bacteria: 'Bacteria',
  'test.confrontation': 'Confrontación',
  'test.phosphorus': 'Fósforo',
  'test.potasium': 'Potasio',
  'test.siderophores': 'Sideróforos',
  'test.cellulolytic': 'Celulolítica',
  'test.aia': 'AIA',
  problems: 'Corrige esto en el archivo, o cambia las columnas abajo',
  assays: 'Ensayos',
  assaysHint:
    'Indica a qué organismo de tu catálogo corresponde cada uno. Los demás no se guardan.',
  unnamedAssay: 'Ensayo sin nombre',
  leaveOut: 'Omitir',
  matched: 'Con muestra asignada: {{matched}} de {{total}}',
  withoutValues: plural(
    'es',
    '{{count}} muestra del archivo no tiene nada que guardar.',
    '{{count}} muestras del archivo no tienen nada que guardar.',
  ),
  sampleFor: 'Muestra para {{id}}',
  chooseSample: 'Elige su muestra',
  unmatched: 'No se guarda si no eliges una muestra.',
  kitNotOpen: 'No se guarda: este kit no se ha recibido, o no espera esta etapa.',
  sharedSample: 'Otra fila va a esta muestra. Borra una de las dos.',
  tooMany: 'Se pueden guardar hasta {{limit}} muestras a la vez. Divide el archivo.',
  save: 'Guardar borradores',
  saveCount: plural('es', 'Guardar {{count}} borrador', 'Guardar {{count}} borradores'),
  saved: plural(
    'es',
    '{{count}} borrador guardado. No se publicó nada.',
    '{{count}} borradores guardados. No se publicó nada.',
  ),
  cutShort:
    'El guardado se detuvo tras {{done}} de {{total}} borradores. Guarda el mismo archivo otra vez para terminar.',
  sharedOrganism: 'Otro ensayo es para este organismo. Omite uno de los dos.',
  runAssaysHint: 'Indica para qué es cada uno. Un control interno se comprueba en cada muestra.',
  internalControl: 'Control interno',
  useKeptCurve: 'Usar la curva guardada de {{run}} ({{date}})',
  standards: 'Copias por reacción de los estándares',
  matchLater: 'Puedes asignarle una muestra después, en la corrida.',
  layout: 'Distribución',
  noLayout: 'Ninguna: usar los nombres del archivo',
  saveRun: 'Guardar corrida',
} satisfies Translation<typeof en>;
