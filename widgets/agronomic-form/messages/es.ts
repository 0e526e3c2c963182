import type { Translation } from '../../../src/i18n/catalogue';
import type en from './en';

export default {
  landUse: 'Uso de suelo',
  cycle: 'Ciclo de cultivo',
  crop: 'Cultivo',
  variety: 'Variedad',
  startDate: 'Fecha de siembra',
  endDate: 'Fecha de cosecha',
  growing: 'Cómo se cultiva',
  irrigation: 'Riego',
  shade: 'Tipo de sombra',
  propagation: 'Propagación',
  saved: 'Manejo agronómico guardado',

  duration: 'Duración del cultivo',
  lastCrop: 'Cultivo anterior',
  lastVariety: 'Variedad anterior',
  yield: 'Rendimiento',
  yieldUnit: 'Unidad',
  success: '¿Qué haría exitoso este ciclo?',
  overview: 'Notas',
  newCycle: 'Nuevo ciclo',
  newCycleTitle: '¿Comenzó un nuevo ciclo de cultivo?',
  ended: 'El ciclo registrado terminó el {{date}}.',
  newCycleText: 'Un ciclo nuevo limpia el formulario. El registrado se conserva en el historial.',
  startNew: 'Sí, iniciar uno nuevo',
  keepCycle: 'No, editar este',
  history: 'Ciclos anteriores',

  practices: 'Prácticas de manejo',
  otherPractice: 'Describe la otra práctica',

  inputs: 'Insumos aplicados',
  inputDetail: '{{input}}: descripción',
  inputHint: 'Producto, dosis y cuándo',

  issues: 'Problemas detectados',
  issueDescription: 'Describe el mayor problema',
  issueArea: '¿Dónde es más grave? (opcional)',
  issueOutside: 'Parte de esta zona queda fuera del área.',
} satisfies Translation<typeof en>;
