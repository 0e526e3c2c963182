import { useMemo, type ReactElement } from 'react';
import {
  chooseRing,
  removeRing,
  rolesOf,
  type Drawing,
} from '../../../src/domain/geometry/drawing';
import { common } from '../../../src/i18n/common';
import { IconButton } from '../../../src/ui/button';
import { ChoiceField } from '../../../src/ui/fields';
import { Trash2 } from '../../../src/ui/icons';
import { useMessages } from '../../../src/ui/language';
import { messages } from './messages';

interface RingPickerProps {
  drawing: Drawing;
  onChange: (drawing: Drawing) => void;
}

/** Chooses the part or the hole to work on, and removes it. */
export function RingPicker({ drawing, onChange }: RingPickerProps): ReactElement {
  const t = useMessages(messages);
  const c = useMessages(common);
  const roles = useMemo(() => rolesOf(drawing), [drawing]);
  const options = roles.map((role, index) => {
    const number = roles.slice(0, index + 1).filter((other) => other === role).length;
    return { value: String(index), label: role === 'new' ? t(role) : t(role, { number }) };
  });
  return (
    <div className="row">
      <div className="grow">
        <ChoiceField
          label={t('rings')}
          hideLabel
          scroll
          options={options}
          value={String(drawing.active)}
          onChange={(index) => onChange(chooseRing(drawing, Number(index)))}
        />
      </div>
      <IconButton
        icon={Trash2}
        label={c('remove', { name: options[drawing.active]?.label ?? '' })}
        onClick={() => onChange(removeRing(drawing))}
      />
    </div>
  );
}
