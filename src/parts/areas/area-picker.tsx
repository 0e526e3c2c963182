import { useState, type ReactElement } from 'react';
import type { Area } from '../../contract/farms/areas';
import { Dialog } from '../../ui/dialog';
import { SearchField } from '../../ui/fields';
import { MapIcon } from '../../ui/icons';
import { useMessages } from '../../ui/language';
import { Empty } from '../../ui/states';
import { AreaCards } from './area-cards';
import { messages } from './messages';

interface AreaPickerProps {
  clientId: string;
  /** The picker closes itself after this. */
  onPick: (area: Area) => void;
  onClose: () => void;
}

/** A dialog to choose one of a client's areas. Open for as long as it is rendered. */
export function AreaPicker({ clientId, onPick, onClose }: AreaPickerProps): ReactElement {
  const t = useMessages(messages);
  const [search, setSearch] = useState('');
  return (
    <Dialog title={t('choose')} onClose={onClose} wide>
      {/* Enter in the search must not submit a form that the picker was opened from. */}
      <div onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}>
        <SearchField label={t('search')} value={search} onChange={setSearch} />
      </div>
      <AreaCards
        clientId={clientId}
        search={search}
        empty={<Empty icon={MapIcon} title={t('none')} text={t('noneText')} />}
        onPick={(area) => {
          onPick(area);
          onClose();
        }}
      />
    </Dialog>
  );
}
