import { useAccess } from '../../../src/runtime';

export function useMayShip(): boolean {
  const { can, holds, spans } = useAccess();
  return can('fieldWork') && spans('organization') && !holds('sampling_hide_guide');
}
