import type { ReactElement } from 'react';
import type { Area } from '../../../src/contract/farms/areas';
import { setAreaAccess } from '../../../src/contract/farms/assignments';
import { FormDialog, useKeptForm, useRuntime, useSave } from '../../../src/runtime';
import { TextArea } from '../../../src/ui/fields';
import { useMessages } from '../../../src/ui/language';
import { messages } from './messages';

/** Marks an area as inaccessible, with the reason, or as accessible again. */
export function AccessDialog({ area, onClose }: { area: Area; onClose: () => void }): ReactElement {
  const t = useMessages(messages);
  const save = useSave();
  const { emit } = useRuntime();
  const { _id: id, name } = area;
  const form = useKeptForm({
    keptAs: ['area-access', `${id}.${area.status}`],
    initial: { id, accessible: area.status === 'INACCESSIBLE', reason: '' },
    struct: setAreaAccess.request,
    guarded: false,
    async onSubmit(input) {
      await save(setAreaAccess, input, { done: t(input.accessible ? 'reopened' : 'closed') });
      emit({ type: 'saved', kind: 'area', id });
      onClose();
    },
  });
  const { accessible } = form.values;
  return (
    <FormDialog
      title={t(accessible ? 'reopenTitle' : 'closeTitle', { name })}
      form={form}
      onClose={onClose}
    >
      {accessible ? (
        <p className="muted prose">{area.statusReason}</p>
      ) : (
        <TextArea {...form.field('reason')} label={t('reason')} hint={t('reasonHint')} />
      )}
    </FormDialog>
  );
}
