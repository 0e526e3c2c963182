import type { Area } from '../../contract/farms/areas';
import { currentCycle } from '../../domain/crop-cycles';
import { vocabulary } from '../../i18n/vocabulary';
import { useMessages } from '../../ui/language';
import { useCropName } from '../crops';
import { messages } from './messages';

/** What grows on an area, in a few words. */
export function useCropSummary(): (area: Area) => string {
  const t = useMessages(messages);
  const word = useMessages(vocabulary);
  const cropName = useCropName();
  return (area) => {
    const crop = currentCycle(area)?.crop;
    if (crop) return [cropName(crop.cropName), crop.variety].filter(Boolean).join(', ');
    return area.landUse === 'sterile' ? word('landUse.sterile') : t('noCrop');
  };
}
