import type { Translation } from '../catalogue';
import type en from './en';

export default {
  negative_control_amplified: 'Un control negativo amplificó',
  positive_control_failed: 'Falló el control positivo',
  poor_curve: 'Curva estándar deficiente',
  replicates_disagree: 'Las réplicas no concuerdan',
  inconclusive: 'Reacción no concluyente',
  run_imported: 'Analizada en una corrida',
  run_withdrawn: 'Se retiraron los resultados de una corrida',
  run_discarded: 'Corrida descartada',
  wells_left_out: 'Pozos excluidos',
  wells_restored: 'Pozos reincorporados',
  flag_accepted: 'Lectura con alerta aceptada',
  retest: 'Por repetir',
  pendingAnswered: 'Ya hay un resultado de {{tests}}.',
  laterResult: 'Una corrida posterior analizó {{tests}}.',
} satisfies Translation<typeof en>;
