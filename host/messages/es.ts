import type { Translation } from '../../src/i18n/catalogue';
import type en from './en';

export default {
  'title.signIn': 'Iniciar sesión',
  'title.clients': 'Clientes',
  'title.territory': 'Territorio',
  'title.cropCycle': 'Manejo agronómico',
  'title.sampling': 'Tomar muestra',
  'title.results': 'Resultados',
  'title.laboratory': 'Laboratorio',
  'title.worksheet': 'Hoja de trabajo',
  'title.notFound': 'Página no encontrada',
  notFoundText: 'La dirección es incorrecta o esta página no está disponible para tu rol.',
  home: 'Ir al inicio',
  menu: 'Menú',
  language: 'Idioma',
  signOut: 'Cerrar sesión',
  demo: 'Demo',
  demoNote: 'Demostración: todos los datos son ficticios.',
  leaveTitle: '¿Salir sin guardar?',
  leaveText: 'Se perderán tus cambios en esta pantalla.',
  leave: 'Descartar cambios',
  stay: 'Seguir editando',
  tagline: 'Del campo a un resultado para decidir.',
} satisfies Translation<typeof en>;
