import type { Translation } from '../catalogue';
import type en from './en';

export default {
  'published.title': 'Los resultados están listos',
  'published.body': 'El laboratorio publicó el folio {{folio}} ({{where}}).',
  'published.action': 'Ver los resultados',
  'corrected.title': 'Se corrigieron resultados',
  'corrected.body': 'El laboratorio corrigió el folio {{folio}} ({{where}}).',
  'corrected.action': 'Ver los resultados',
  'rejected.title': 'Se rechazó una muestra',
  'rejected.body':
    'El laboratorio no puede analizar una muestra ({{where}}). Hay que tomarla de nuevo.',
  'rejected.action': 'Ver el motivo',
  'assigned.title': 'Nueva asignación',
  'assigned.body': 'Se te asignó un muestreo ({{where}}).',
  'assigned.action': 'Ver mis áreas',
  areas: '{{count}} áreas',
  samples: '{{count}} muestras',
  'closed.title': 'Se cerró tu sesión',
  'closed.body':
    'Inicia sesión de nuevo para continuar. Lo que no se envió sigue en este dispositivo.',
} satisfies Translation<typeof en>;
