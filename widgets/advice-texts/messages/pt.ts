import type { Translation } from '../../../src/i18n/catalogue';
import type en from './en';

export default {
  about:
    'Seus consultores veem estes textos nos resultados com o mesmo organismo e cultura. Os produtores só veem os que forem assinados.',
  none: 'Ainda não há textos',
  add: 'Adicionar texto',
  edit: 'Editar texto',
  deleteText: 'Excluir texto',
  deleteNote: 'As recomendações escritas a partir dele não mudam.',
  title: 'Título',
  organism: 'Organismo',
  crop: 'Cultura',
  text: 'Texto',
  anyOrganism: 'Qualquer organismo',
  anyCrop: 'Qualquer cultura',
} satisfies Translation<typeof en>;
