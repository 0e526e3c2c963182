import { useAccess } from '../../../src/runtime';

export function useMayShip(): boolean {
  const { can, holds } = useAccess();
  return can('fieldWork') && !holds('sampling_hide_guide');
}
