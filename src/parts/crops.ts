import { crops } from '../i18n/crops';
import { cropName } from '../i18n/crops/name';
import { useMessages } from '../ui/language';

export function useCropName(): (key: string) => string {
  const t = useMessages(crops);
  return (key) => cropName(t, key);
}
