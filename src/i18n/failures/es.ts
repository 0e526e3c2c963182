import type { Translation } from '../catalogue';
import type en from './en';

export default {
  malformed_body: 'No se pudo leer la solicitud.',
  invalid_input: 'Faltan valores o no son válidos.',
  invalid_outline: 'El contorno no es una figura válida.',
  not_an_image: 'El archivo no es una imagen legible. Usa una foto JPEG, PNG o WebP.',
  unsupported_file: 'No se acepta este tipo de archivo.',
  wrong_credentials: 'Error al iniciar sesión, revisa tu información.',
  signed_out: 'La sesión terminó. Inicia sesión de nuevo.',
  forbidden: 'No tienes permiso para hacer esto.',
  wrong_password: 'Contraseña incorrecta.',
  link_expired: 'Este enlace ya expiró.',
  not_found: 'Esto no existe o no tienes acceso.',
  no_such_call: 'La API no tiene esa llamada.',
  kit_invalid: 'Ingresa un folio de kit válido: este no está entre los tuyos.',
  already_exists: 'Esto ya existe.',
  in_use: 'Otros registros dependen de este.',
  edit_conflict: 'Alguien más cambió esto mientras lo editabas.',
  wrong_status: 'Esto no se puede hacer en el estado actual.',
  key_reused: 'Esta clave de idempotencia se usó para otra solicitud.',
  area_has_samples: 'No se puede eliminar un área con muestras.',
  area_archived: 'Esta área está archivada. Restáurala antes de muestrear.',
  crop_cycle_needed: 'Ingresa el manejo agronómico antes de muestrear.',
  no_laboratory:
    'Esta muestra no tiene laboratorio. Pide a tu distribuidor que asigne uno o, si es de un área, elige un paquete.',
  kit_used: 'Ingresa un folio no registrado: este kit ya se usó.',
  sample_finished: 'Esta muestra ya fue completada.',
  already_received: 'Este kit ya fue recibido.',
  nothing_to_publish: 'Ingresa al menos un valor antes de publicar.',
  too_large:
    'Es demasiado grande. Los límites son 1 MB por solicitud y 15 MB o 60 megapíxeles por archivo.',
  too_many_attempts: 'Demasiados intentos. Espera unos minutos e intenta de nuevo.',
  server_fault: 'Algo salió mal, intenta de nuevo.',
  unavailable: 'El servicio no está disponible por el momento. Intenta de nuevo.',

  offline:
    'Sin conexión a internet, o el servidor no responde. Esto no está disponible sin conexión.',
  timeout: 'El servidor tardó demasiado en responder. Intenta de nuevo.',
  bad_reply: 'La respuesta no vino de Edafo. Si esta red tiene página de acceso, ábrela primero.',
  no_token: 'No se pudo obtener acceso desde este sitio.',
  script_failed:
    'No se pudo cargar una parte de esta página. Revisa la conexión e inténtalo de nuevo.',
  invalid_key: 'Esta clave de API no existe o fue revocada.',
  token_expired: 'El acceso venció. Vuelve a cargar la página.',
  token_revoked: 'Se retiró el acceso.',
  out_of_scope: 'Este sitio no tiene acceso a esto.',
  origin_not_allowed: 'Este sitio no está entre los autorizados para mostrar esto.',
  key_misused: 'La clave de API debe quedarse en tu servidor, donde se cambia por un token.',
  not_sent_yet: 'Por ahora esto solo está en este dispositivo. Estará disponible cuando se envíe.',
  storage_full:
    'El almacenamiento de este dispositivo está lleno. Tu trabajo sigue en esta pantalla: libera espacio e intenta de nuevo.',
  storage_failed:
    'No se puede abrir el almacenamiento de este dispositivo. No se borró nada. Intenta de nuevo en un momento.',
  server_full:
    'El servidor se quedó sin espacio, así que esto no se guardó. Avisa a su administrador.',
  not_priced: 'Esta versión aún no tiene precio.',
  not_presented: 'Las condiciones cambiadas deben presentarse de nuevo.',
  unit_archived: 'Esta versión tiene un área archivada. Quítala o restáurala.',
  unit_resized:
    'Un área de esta versión se redibujó con otro tamaño. Hay que guardar sus términos y fijar el precio de nuevo.',
  target_not_offered: 'El control de nematodos no se ofrece para el cultivo de una de estas áreas.',
  result_corrected: 'El laboratorio acaba de corregir este resultado. Vuelve a leerlo primero.',
  well_twice: 'Un pozo aparece dos veces.',
  standard_without_quantity: 'Un estándar no tiene cantidad.',
  other_plate: 'Este archivo es de otra placa: sus pozos no coinciden con la distribución.',
  already_imported: 'Esta placa ya se importó. Está en Corridas.',
  run_published: 'Hay resultados publicados que se basan en esta corrida.',
  flagged: 'Una alerta de su corrida lo retiene.',
  own_entry: 'Tú capturaste estos valores, así que otra persona debe publicarlos.',
  no_email: 'Este cliente no tiene correo electrónico.',
  no_mail_server: 'Esta instalación no puede enviar correo. Comparte un enlace.',
} satisfies Translation<typeof en>;
