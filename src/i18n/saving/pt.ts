import type { Translation } from '../catalogue';
import type en from './en';

export default {
  savedHere: 'Salvo neste aparelho. Será enviado assim que possível.',
  unsent: 'Não enviado',
  refused: 'Recusado',
  'draft.saving': 'Salvando rascunho…',
  'draft.saved': 'Rascunho salvo',
  draftNotKept:
    'Este aparelho não conseguiu salvar seu rascunho: pode estar sem espaço. Libere espaço e não feche o app até terminar.',
  mergedTheirs:
    'Outra pessoa alterou isto enquanto você editava. O formulário agora tem as alterações dela além das suas. Onde vocês alteraram a mesma coisa, salve de novo para substituir a alteração dela.',
  saveAgain:
    'Outra pessoa alterou isto enquanto você editava. O que você digitou continua aqui: salve de novo para substituir a alteração dela.',
  restored: 'Suas alterações não salvas foram recuperadas.',
  restoredInDoubt:
    'Suas alterações não salvas foram recuperadas. Talvez já tenham sido salvas, e salvar agora não as duplica.',
  restoredOnNewer:
    'Suas alterações não salvas foram recuperadas, mas o registro mudou desde que você as digitou. Confira antes de salvar.',
  savedBeforeEnding:
    'O que você tinha digitado antes foi salvo. Para adicionar isto à parte, salve de novo.',
  draftNewer: 'Uma versão mais nova do app começou este rascunho. Atualize o app para continuá-lo.',
  draftDamaged:
    'O rascunho anterior está danificado e não pôde ser aberto. Ele fica neste aparelho.',
} satisfies Translation<typeof en>;
