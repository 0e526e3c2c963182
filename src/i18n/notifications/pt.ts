import type { Translation } from '../catalogue';
import type en from './en';

export default {
  'published.title': 'Os resultados estão prontos',
  'published.body': 'O laboratório publicou o fólio {{folio}} ({{where}}).',
  'published.action': 'Ver os resultados',
  'corrected.title': 'Resultados foram corrigidos',
  'corrected.body': 'O laboratório corrigiu o fólio {{folio}} ({{where}}).',
  'corrected.action': 'Ver os resultados',
  'rejected.title': 'Uma amostra foi rejeitada',
  'rejected.body':
    'O laboratório não pode analisar uma amostra ({{where}}). É preciso coletá-la de novo.',
  'rejected.action': 'Ver o motivo',
  'assigned.title': 'Nova atribuição',
  'assigned.body': 'Uma coleta foi atribuída a você ({{where}}).',
  'assigned.action': 'Ver minhas áreas',
  areas: '{{count}} áreas',
  samples: '{{count}} amostras',
  'closed.title': 'Sua sessão foi encerrada',
  'closed.body': 'Entre de novo para continuar. O que não foi enviado continua neste dispositivo.',
} satisfies Translation<typeof en>;
