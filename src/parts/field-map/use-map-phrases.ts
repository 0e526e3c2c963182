import { fieldMapWords } from '../../i18n/field-maps';
import { fieldMapPhrases, type FieldMapPhrases } from '../../i18n/field-maps/phrases';
import { useFormat, useMessages } from '../../ui/language';
import { usePhrases } from '../results/use-phrases';

export function useMapPhrases(): FieldMapPhrases {
  return fieldMapPhrases(useMessages(fieldMapWords), usePhrases(), useFormat());
}
