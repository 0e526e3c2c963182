import { plural } from '../plural';
import type { Translation } from '../catalogue';
import type en from './en';

export default {
  points: 'Puntos de muestreo',
  pointCount: plural('es', '{{count}} punto', '{{count}} puntos'),
  map: 'Mapa de puntos de muestreo',
  point: 'Punto {{number}}',
  photoOf: 'Foto del punto {{number}}',
  symptoms: 'Síntomas',

  date: 'Fecha de muestreo',
  analysis: 'Tipo de análisis',
  'analysisHint.INITIAL': 'Medición y después valoración de los microorganismos nativos.',
  'analysisHint.MONITORING': 'Solo medición, para dar seguimiento.',
  package: 'Paquete',
  noPackage: 'No aplica',
  goesTo: 'Va a {{laboratory}}.',
  otherCrop: 'No está diseñado para este cultivo ({{crop}}).',
  material: 'Tipo de muestra',
  plantPart: 'Parte de la planta',
  stage: 'Etapa fenológica',
  sickPlot: 'El área está enferma',
  description: 'Descripción',
  crop: 'Cultivo',
  composition: 'Composición',
  brandName: 'Marca',
  activeIngredient: 'Ingrediente activo',
  usedFor: 'Uso',
  notPlanned: 'El proyecto {{code}} ya no necesita esta muestra.',
  areaArchived: 'El área se archivó.',
  poorPosition: 'Posición imprecisa',
  bagUndone: 'Se deshizo el escaneo',
  takenByParts: 'En su lugar, el área se muestreó por partes',
  'depth.metric': 'Profundidad en cm',
  'depth.us': 'Profundidad en pulgadas',
  depth: 'Profundidad',
} satisfies Translation<typeof en>;
