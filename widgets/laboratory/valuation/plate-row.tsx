import { useContext, type ReactElement, type ReactNode } from 'react';
import { IconButton } from '../../../src/ui/button';
import { TextField } from '../../../src/ui/fields';
import { Trash2 } from '../../../src/ui/icons';
import { useMessages } from '../../../src/ui/language';
import { messages } from '../messages';
import { PhotoField, UploadCount } from './photo-field';
import type { PlateEntry } from './values';

interface PlateRowProps {
  /** Names the row for screen readers, such as "Strain 2". */
  title: string;
  nameLabel: string;
  nameError: string | undefined;
  entry: PlateEntry;
  onChange: (changes: Partial<PlateEntry>) => void;
  onRemove?: () => void;
  /** The fields after the name. */
  children?: ReactNode;
}

export function PlateRow(props: PlateRowProps): ReactElement {
  const { title, nameLabel, nameError, entry, onChange, onRemove, children } = props;
  const t = useMessages(messages);
  const isUploading = useContext(UploadCount).count > 0;
  return (
    <div className="plate-row" role="group" aria-label={title}>
      <TextField
        label={nameLabel}
        value={entry.name}
        error={nameError}
        // A row with no name has just been added.
        autoFocus={entry.name === ''}
        onChange={(name) => onChange({ name })}
      />
      {children}
      <div className="row plate-tools">
        <PhotoField
          name={entry.name}
          value={entry.image}
          onChange={(image) => onChange({ image })}
        />
        <IconButton
          icon={Trash2}
          label={t('removeNamed', { name: title })}
          disabled={isUploading || !onRemove}
          onClick={onRemove}
        />
      </div>
    </div>
  );
}
