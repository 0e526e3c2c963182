import { plural } from '../../../src/i18n/plural';
import type { Translation } from '../../../src/i18n/catalogue';
import type en from './en';

export default {
  pointsHint: 'Agrega un punto donde estás, toca el mapa o agrega fotos que tengan ubicación.',
  pointHere: 'Punto aquí',
  addPhotos: 'Agregar fotos',
  takePhotoOf: 'Tomar foto del punto {{number}}',
  placePoint: 'Ubicar el punto {{number}} en el mapa',
  deletePoint: 'Eliminar el punto {{number}}',
  placing: 'Toca el mapa donde se tomó el punto {{number}}.',
  noPlace: 'Sin ubicación',
  outside: 'Fuera del área',
  tooManyPoints: 'Una muestra puede tener máximo {{max}} puntos.',
  unplacedTitle: plural(
    'es',
    '{{count}} punto no tiene ubicación',
    '{{count}} puntos no tienen ubicación',
  ),
  unplacedText: 'Los puntos sin ubicación quedan fuera de la muestra, junto con sus fotos.',
  placeThem: 'Ubicarlos',
  leaveOut: 'Finalizar sin ellos',

  details: 'Muestra',

  kit: 'Kit',
  kitHint: 'Los 14 dígitos de la etiqueta.',
  kitMatches: 'Tus kits sin usar',
  scan: 'Escanear QR',
  finish: 'Finalizar muestreo',
  uploading: 'Enviando foto {{current}} de {{total}}',
  finished: 'Muestra registrada con éxito',
  goToManagement: 'Ingresar manejo agronómico',

  photoHere: 'Foto aquí',
  capture: 'Tomar la foto',
  cameraApp: 'Usar la cámara del teléfono',
  editPoint: 'Describir el punto {{number}}',
  centrePoint: 'Centrar el mapa en el punto {{number}}',
  centreArea: 'Centrar el mapa en el área',
  latitude: 'Latitud',
  longitude: 'Longitud',
  outsideCount: plural(
    'es',
    '{{count}} punto está fuera del área. Reubícalo si es un error.',
    '{{count}} puntos están fuera del área. Reubícalos si es un error.',
  ),
  unplacedCount: plural(
    'es',
    '{{count}} foto no indica dónde se tomó. Ubícala en el mapa o escribe sus coordenadas.',
    '{{count}} fotos no indican dónde se tomaron. Ubícalas en el mapa o escribe sus coordenadas.',
  ),
  deleteAll: 'Eliminar todos los puntos',
  deleteAllText: 'También se eliminan sus fotos y notas.',
  discard: 'Descartar borrador',
  discardText: 'Los puntos, las fotos y los datos de esta muestra se eliminan de este dispositivo.',
  discarded: 'Se descartó el borrador.',
  plannedRound: 'Esta muestra es la ronda planeada para el {{date}}.',
  noKitMatches: 'Ninguno de tus kits sin usar tiene estos dígitos.',
  enterKit: 'Ingresa un código válido: tiene 14 dígitos.',
  workKept: 'Todo lo demás se conserva. Escanea o escribe el código de otro kit.',

  withoutArea: 'Muestra sin georreferencia',
  withoutAreaText: 'Para composta, productos, plantas de vivero y suelo que no está en el mapa.',
  sampleName: 'Nombre de la muestra',
  withCrop: 'Con cultivo',
  register: 'Registrar',
  noAdvisorText:
    'Para bolsas que el productor llenó sin kit. Cada una recibe un código al registrarla.',
  nameOf: 'Nombre de la muestra {{number}}',
  addSample: 'Agregar muestra',
  removeSample: 'Quitar la muestra {{number}}',
  atLeastOne: 'Agrega al menos una muestra.',
  writeCodes: 'Escribe cada código en su bolsa',
  writeCodesText:
    'El laboratorio recibe cada bolsa por su código. Los códigos también están en la lista de muestras.',
  seeSamples: 'Ver muestras',
  walkPlan: plural(
    'es',
    'Ir al {{count}} punto del plan',
    'Recorrer los {{count}} puntos del plan',
  ),
  walkField: 'Recorrer con posición en vivo',
  poorFix:
    'Un punto registrado ahora puede quedar lejos de donde estás, y se marca como impreciso. La posición suele mejorar tras un momento a cielo abierto. También puedes colocar el punto en el mapa.',
  kitUnknown:
    'Este código no estaba entre tus kits sin usar la última vez que este dispositivo lo consultó. Compáralo con la etiqueta. Si luego se rechaza, podrás cambiarlo.',
  noPackages:
    'Los paquetes no están en este dispositivo. Termina la muestra y elige su paquete cuando se haya enviado.',
  codesNeedSignal:
    'Los códigos de las bolsas los da el servidor, así que registrarlas requiere conexión. Lo que escribas se conserva.',
  poorFixTitle: 'La posición solo es precisa a {{distance}}',
  usePoorFix: 'Usarla de todos modos',
  dropPoorFix: 'No usarla',
  pointDeleted: 'Se eliminó el punto {{number}}.',
  undo: 'Deshacer',
  noPointsTitle: 'Esta muestra no tiene puntos',
  noPointsText:
    'No se sabrá en qué parte del área se tomó, y no se pueden agregar puntos una vez terminada.',
  addPoints: 'Agregar puntos',
  continuing:
    'Continúas la muestra que otra persona empezó el {{date}}. Los puntos que registró siguen en su dispositivo, así que registra cada submuestra de tu bolsa.',
  finishedByAnother:
    'Otra persona terminó esta muestra mientras tanto. Tu trabajo se conserva: termina de nuevo para guardarlo como otra muestra.',
} satisfies Translation<typeof en>;
