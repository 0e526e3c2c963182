import type { Translation } from '../../../src/i18n/catalogue';
import type en from './en';

export default {
  'title.signIn': 'Iniciar sesión',
  'title.setPassword': 'Nueva contraseña',
  'title.sharedArea': 'Perfil del área',
  tagline: 'Del campo a un resultado para decidir.',
  language: 'Idioma',
  installed: 'Ya estás usando la app instalada.',
  installSteps:
    'Abre el menú del navegador y elige «Instalar app» o «Agregar a la pantalla de inicio». En iPhone está en el menú Compartir.',
  getApp: 'Descargar app de muestreo',
  updateReady: 'Hay una nueva versión.',
  later: 'Después',
  update: 'Actualizar',
  'title.sharedReport': 'Informe de laboratorio',
} satisfies Translation<typeof en>;
