import type { Translation } from '../catalogue';
import type en from './en';

export default {
  negative_control_amplified: 'Um controle negativo amplificou',
  positive_control_failed: 'O controle positivo falhou',
  poor_curve: 'Curva padrão deficiente',
  replicates_disagree: 'As réplicas divergem',
  inconclusive: 'Reação inconclusiva',
  run_imported: 'Analisada em uma corrida',
  run_withdrawn: 'Os resultados de uma corrida foram retirados',
  run_discarded: 'Corrida descartada',
  wells_left_out: 'Poços excluídos',
  wells_restored: 'Poços reincluídos',
  flag_accepted: 'Leitura com alerta aceita',
  retest: 'A repetir',
  pendingAnswered: 'Já há um resultado de {{tests}}.',
  laterResult: 'Uma corrida posterior analisou {{tests}}.',
} satisfies Translation<typeof en>;
