import type { ReactElement } from 'react';
import { KIT_TYPES } from '../../src/domain/kits';
import { kitWords } from '../../src/i18n/kits';
import type { Bound } from '../../src/runtime';
import { ChoiceField, optionsOf } from '../../src/ui/fields';
import { useMessages } from '../../src/ui/language';
import { HolderField } from './holder-field';

export const BATCH = { kitType: 'CLASSIC', holder: '' };

export interface BatchDialogProps {
  /** Given the codes of the new kits. */
  onAdded: (codes: string[]) => void;
  onClose: () => void;
}

/** What all the kits of a new batch share. */
export function BatchFields(props: {
  field: (key: keyof typeof BATCH) => Bound<string>;
}): ReactElement {
  const k = useMessages(kitWords);
  return (
    <>
      <ChoiceField<string>
        {...props.field('kitType')}
        label={k('kitType')}
        options={optionsOf(KIT_TYPES, (key) => k(`type.${key}`))}
      />
      <HolderField {...props.field('holder')} />
    </>
  );
}
