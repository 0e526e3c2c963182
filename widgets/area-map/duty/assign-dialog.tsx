import { useState, type ReactElement } from 'react';
import type { Area } from '../../../src/contract/farms/areas';
import {
  assignAreas,
  listSamplers,
  MAX_ASSIGNED_AT_ONCE,
} from '../../../src/contract/farms/assignments';
import { baseFor } from '../../../src/contract/toolkit';
import { matches } from '../../../src/domain/text';
import { common } from '../../../src/i18n/common';
import {
  FormDialog,
  Loaded,
  useKeptForm,
  useQuery,
  useRevision,
  useSend,
} from '../../../src/runtime';
import { Button } from '../../../src/ui/button';
import { CheckField, SearchField, SelectField } from '../../../src/ui/fields';
import { useMessages } from '../../../src/ui/language';
import { useNotify } from '../../../src/ui/toasts';
import { useAreas } from '../use-areas';
import { messages } from './messages';

const NOBODY = 'nobody';
const MAX_SHOWN = 60;

/** Gives an area, and any others of its client, to a sampler. */
export function AssignDialog({ area, onClose }: { area: Area; onClose: () => void }): ReactElement {
  const t = useMessages(messages);
  const c = useMessages(common);
  const notify = useNotify();
  const send = useSend();
  const { client } = area;
  const team = useQuery(listSamplers, { client });
  const all = useAreas(client);
  const [search, setSearch] = useState('');
  const revision = useRevision(baseFor(assignAreas, area));
  const form = useKeptForm({
    keptAs: ['area-sampler', area._id],
    revision,
    initial: { userId: area.assignedTo ?? '', areaIds: [area._id] },
    struct: assignAreas.request,
    toInput: ({ userId, areaIds }) => ({
      client,
      areaIds,
      base: revision.base,
      userId: userId === NOBODY ? '' : userId,
    }),
    rules: ({ userId }) => ({ userId: !userId && 'required' }),
    guarded: false,
    async onSubmit(input) {
      await send(assignAreas, input);
      notify('good', t(input.userId ? 'assigned' : 'unassigned', { count: input.areaIds.length }));
      onClose();
    },
  });

  const { areaIds } = form.values;
  const choose = (ids: string[]): void =>
    form.set({ areaIds: [...new Set(ids)].slice(0, MAX_ASSIGNED_AT_ONCE) });
  const found = (all.data ?? [])
    .filter(({ name }) => matches(name, search))
    .sort((a, b) => Number(b._id === area._id) - Number(a._id === area._id));
  const labelOf = ({ name, assignedTo }: Area): string =>
    [name, team.data?.samplers.find(({ _id }) => _id === assignedTo)?.name]
      .filter(Boolean)
      .join(' · ');

  return (
    <FormDialog
      title={t('assign')}
      form={form}
      submitLabel={t('assignCount', { count: areaIds.length })}
      onClose={onClose}
    >
      <Loaded query={team}>
        {({ samplers }) => (
          <SelectField
            {...form.field('userId')}
            label={t('sampler')}
            options={[
              ...samplers.map(({ _id, name }) => ({ value: _id, label: name })),
              { value: NOBODY, label: t('nobody') },
            ]}
          />
        )}
      </Loaded>
      <div className="row">
        <div className="grow">
          <SearchField label={c('search')} value={search} onChange={setSearch} />
        </div>
        <Button
          variant="quiet"
          onClick={() => choose([...areaIds, ...found.map(({ _id }) => _id)])}
        >
          {t('chooseAll')}
        </Button>
      </div>
      <Loaded query={all}>
        {() => (
          <div className="assign-areas" role="group" aria-label={t('areas')}>
            {found.slice(0, MAX_SHOWN).map((one) => (
              <CheckField
                key={one._id}
                label={labelOf(one)}
                value={areaIds.includes(one._id)}
                onChange={(isOn) =>
                  choose(isOn ? [...areaIds, one._id] : areaIds.filter((id) => id !== one._id))
                }
              />
            ))}
            {found.length === 0 && <p className="muted">{c('noMatches')}</p>}
            {found.length > MAX_SHOWN && (
              <p className="muted small">{t('more', { count: found.length - MAX_SHOWN })}</p>
            )}
          </div>
        )}
      </Loaded>
      {form.errorAt('areaIds') && <p className="field-error">{form.errorAt('areaIds')}</p>}
    </FormDialog>
  );
}
