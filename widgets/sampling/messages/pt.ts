import { plural } from '../../../src/i18n/plural';
import type { Translation } from '../../../src/i18n/catalogue';
import type en from './en';

export default {
  pointsHint: 'Adicione um ponto onde você está, toque no mapa ou adicione fotos com localização.',
  pointHere: 'Ponto aqui',
  addPhotos: 'Adicionar fotos',
  takePhotoOf: 'Fotografar o ponto {{number}}',
  placePoint: 'Posicionar o ponto {{number}} no mapa',
  deletePoint: 'Excluir o ponto {{number}}',
  placing: 'Toque no mapa onde o ponto {{number}} foi coletado.',
  noPlace: 'Sem localização',
  outside: 'Fora da área',
  tooManyPoints: 'Uma amostra pode ter no máximo {{max}} pontos.',
  unplacedTitle: plural(
    'pt',
    '{{count}} ponto não tem localização',
    '{{count}} pontos não têm localização',
  ),
  unplacedText: 'Pontos sem localização ficam fora da amostra, junto com suas fotos.',
  placeThem: 'Posicioná-los',
  leaveOut: 'Finalizar sem eles',

  details: 'Amostra',

  kit: 'Kit',
  kitHint: 'Os 14 dígitos da etiqueta.',
  kitMatches: 'Seus kits não usados',
  scan: 'Ler QR',
  finish: 'Finalizar amostragem',
  uploading: 'Enviando foto {{current}} de {{total}}',
  finished: 'Amostra registrada com sucesso',
  goToManagement: 'Informar manejo agronômico',

  photoHere: 'Foto aqui',
  capture: 'Tirar a foto',
  cameraApp: 'Usar a câmera do celular',
  editPoint: 'Descrever o ponto {{number}}',
  centrePoint: 'Centralizar o mapa no ponto {{number}}',
  centreArea: 'Centralizar o mapa na área',
  latitude: 'Latitude',
  longitude: 'Longitude',
  outsideCount: plural(
    'pt',
    '{{count}} ponto está fora da área. Mova-o se for um engano.',
    '{{count}} pontos estão fora da área. Mova-os se for um engano.',
  ),
  unplacedCount: plural(
    'pt',
    '{{count}} foto não indica onde foi tirada. Posicione-a no mapa ou digite as coordenadas.',
    '{{count}} fotos não indicam onde foram tiradas. Posicione-as no mapa ou digite as coordenadas.',
  ),
  deleteAll: 'Excluir todos os pontos',
  deleteAllText: 'As fotos e anotações também são excluídas.',
  discard: 'Descartar rascunho',
  discardText: 'Os pontos, as fotos e os dados desta amostra são excluídos deste aparelho.',
  discarded: 'O rascunho foi descartado.',
  plannedRound: 'Esta amostra é a rodada planejada para {{date}}.',
  noKitMatches: 'Nenhum dos seus kits não usados tem estes dígitos.',
  enterKit: 'Informe um código válido: ele tem 14 dígitos.',
  workKept: 'Todo o resto foi mantido. Leia ou digite o código de outro kit.',

  withoutArea: 'Amostra sem georreferência',
  withoutAreaText: 'Para composto, produtos, mudas de viveiro e solo que não está no mapa.',
  sampleName: 'Nome da amostra',
  withCrop: 'Com cultura',
  register: 'Registrar',
  noAdvisorText:
    'Para sacos que o produtor encheu sem kit. Cada um recebe um código ao ser registrado.',
  nameOf: 'Nome da amostra {{number}}',
  addSample: 'Adicionar amostra',
  removeSample: 'Remover a amostra {{number}}',
  atLeastOne: 'Adicione pelo menos uma amostra.',
  writeCodes: 'Escreva cada código no seu saco',
  writeCodesText:
    'O laboratório recebe cada saco pelo código. Os códigos também estão na lista de amostras.',
  seeSamples: 'Ver amostras',
  walkPlan: plural(
    'pt',
    'Ir ao {{count}} ponto do plano',
    'Percorrer os {{count}} pontos do plano',
  ),
  walkField: 'Percorrer com posição ao vivo',
  poorFix:
    'Um ponto registrado agora pode ficar longe de onde você está, e é marcado como impreciso. A posição costuma melhorar após um momento a céu aberto. Você também pode marcar o ponto no mapa.',
  kitUnknown:
    'Este código não estava entre seus kits não usados na última consulta deste aparelho. Compare-o com a etiqueta. Se for recusado depois, você poderá trocá-lo.',
  noPackages:
    'Os pacotes não estão neste aparelho. Conclua a amostra e escolha o pacote depois que ela for enviada.',
  codesNeedSignal:
    'Os códigos dos sacos vêm do servidor, por isso registrá-los exige conexão. O que você digitar fica salvo.',
  poorFixTitle: 'A posição só tem precisão de {{distance}}',
  usePoorFix: 'Usar mesmo assim',
  dropPoorFix: 'Não usar',
  pointDeleted: 'O ponto {{number}} foi excluído.',
  undo: 'Desfazer',
  noPointsTitle: 'Esta amostra não tem pontos',
  noPointsText:
    'Não se saberá em que parte da área ela foi coletada, e não é possível adicionar pontos depois de concluída.',
  addPoints: 'Adicionar pontos',
  continuing:
    'Você continua a amostra que outra pessoa começou em {{date}}. Os pontos que ela registrou continuam no aparelho dela, então registre cada subamostra do seu saco.',
  finishedByAnother:
    'Outra pessoa concluiu esta amostra nesse meio-tempo. Seu trabalho foi mantido: conclua de novo para salvá-lo como outra amostra.',
} satisfies Translation<typeof en>;
