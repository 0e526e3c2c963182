import type { Translation } from '../catalogue';
import type en from './en';

export default {
  savedHere: 'Guardado en este dispositivo. Se enviará en cuanto se pueda.',
  unsent: 'Sin enviar',
  refused: 'Rechazado',
  'draft.saving': 'Guardando borrador…',
  'draft.saved': 'Borrador guardado',
  draftNotKept:
    'Este dispositivo no pudo guardar tu borrador: puede que no tenga espacio. Libera espacio y no cierres la app hasta terminar.',
  mergedTheirs:
    'Alguien más cambió esto mientras lo editabas. El formulario ya tiene sus cambios además de los tuyos. Donde ambos cambiaron lo mismo, guarda de nuevo para reemplazar su cambio.',
  saveAgain:
    'Alguien más cambió esto mientras lo editabas. Lo que escribiste sigue aquí: guarda de nuevo para reemplazar su cambio.',
  restored: 'Se recuperaron tus cambios sin guardar.',
  restoredInDoubt:
    'Se recuperaron tus cambios sin guardar. Es posible que sí se hayan guardado, y guardar ahora no los duplica.',
  restoredOnNewer:
    'Se recuperaron tus cambios sin guardar, pero el registro cambió desde que los escribiste. Revísalos antes de guardar.',
  savedBeforeEnding:
    'Lo que habías escrito antes sí se guardó. Para agregar esto por separado, guarda de nuevo.',
  draftNewer:
    'Una versión más nueva de la app empezó este borrador. Actualiza la app para continuarlo.',
  draftDamaged:
    'El borrador anterior está dañado y no se pudo abrir. Se queda en este dispositivo.',
} satisfies Translation<typeof en>;
