import { currentPosition, type Fix } from '../../device/position';
import { useAction } from '../../runtime';
import type { Action } from '../../runtime/use-action';
import { useMessages } from '../../ui/language';
import { useNotify } from '../../ui/toasts';
import { messages } from './messages';

/** Finds the device's position on a press, and says why when it cannot. */
export function useLocate(onFix: (fix: Fix) => void): Action<[]> {
  const t = useMessages(messages);
  const notify = useNotify();
  return useAction(async () => {
    const fix = await currentPosition();
    if (typeof fix === 'string') notify('warning', t(`position.${fix}`));
    else onFix(fix);
  });
}
