import type { ReactElement } from 'react';
import { createPointArea, renameArea } from '../../../src/contract/farms/area-changes';
import { createArea } from '../../../src/contract/farms/areas';
import { asGiven } from '../../../src/domain/geometry/edited-outline';
import type { WholeOutline } from '../../../src/domain/geometry/given-outline';
import type { LatLng } from '../../../src/domain/geometry/point';
import { useSave, useSend } from '../../../src/runtime';
import { useFormat, useMessages } from '../../../src/ui/language';
import { NameDialog } from '../name-dialog';
import { messages } from './messages';

interface NewAreaDialogProps {
  id: string;
  clientId: string;
  /** Its outline, or its location if it has none. */
  place: WholeOutline | LatLng;
  /** The key of the drawing's draft. */
  draft: string;
  onSaved: () => Promise<void>;
  onClose: () => void;
}

/** Names a new area and saves it. */
export function NewAreaDialog(props: NewAreaDialogProps): ReactElement {
  const { id, clientId, place, draft, onSaved, onClose } = props;
  const t = useMessages(messages);
  const format = useFormat();
  const save = useSave();
  const send = useSend();
  const hasOutline = 'polygon' in place;

  async function create(name: string): Promise<void> {
    const named = { _id: id, client: clientId, name };
    const options = { draft, done: t('created') };
    if (hasOutline) await save(createArea, { ...named, ...asGiven(place) }, options);
    else await save(createPointArea, { ...named, location: place }, options);
    await onSaved();
  }

  const hint = hasOutline ? format.hectares(place.areaSize) : t('pointHint');
  return (
    <NameDialog
      subject={draft}
      title={t('newArea')}
      hint={hint}
      onSave={create}
      onCorrect={(name) => send(renameArea, { id, name })}
      onClose={onClose}
    />
  );
}
