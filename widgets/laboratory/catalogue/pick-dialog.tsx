import { useState, type ReactElement } from 'react';
import { addLabTests, type LabTest } from '../../../src/contract/laboratory/catalogue';
import { starterOrganism, testKey } from '../../../src/domain/readings/identity';
import { isOrganism, type Test } from '../../../src/domain/readings/reading';
import { matches } from '../../../src/domain/text';
import { common } from '../../../src/i18n/common';
import { usePhrases } from '../../../src/parts/results/use-phrases';
import { FormDialog, useKeptForm, useSend } from '../../../src/runtime';
import { CheckField, SearchField } from '../../../src/ui/fields';
import { useMessages } from '../../../src/ui/language';
import { messages } from '../messages';
import { UnitField } from '../test-fields';
import { useTestGroups } from '../../../src/parts/results/use-test-groups';
import { STARTER_TESTS } from './values';

interface PickDialogProps {
  laboratoryId: string;
  catalogue: readonly LabTest[];
  onClose: () => void;
}

const keyOf = (test: Test): string => `${testKey(test)} ${test.material}`;
const UNRANGED = { _id: undefined, low: undefined, high: undefined, cropRanges: undefined };

/** Adds many built-in tests and starter organisms at once. Methods and ranges come afterwards. */
export function PickDialog({ laboratoryId, catalogue, onClose }: PickDialogProps): ReactElement {
  const t = useMessages(messages);
  const c = useMessages(common);
  const phrases = usePhrases();
  const groupsOf = useTestGroups();
  const send = useSend();
  const [search, setSearch] = useState('');
  const offered = STARTER_TESTS.filter(
    (test) => !catalogue.some((listed) => keyOf(listed) === keyOf(test)),
  );
  const pickedOf = (keys: string[]): Test[] => offered.filter((test) => keys.includes(keyOf(test)));
  const form = useKeptForm({
    keptAs: ['starter-tests', laboratoryId],
    initial: { picked: [] as string[], unit: '' },
    struct: addLabTests.request,
    toInput: ({ picked, unit }) => ({
      laboratoryId,
      tests: pickedOf(picked).map((test) => ({
        ...test,
        ...UNRANGED,
        unit: isOrganism(test) ? unit : test.unit,
      })),
    }),
    onSubmit: (input) => send(addLabTests, input).then(onClose),
  });
  const { picked } = form.values;

  function labelOf(test: Test): string {
    const about =
      isOrganism(test) && phrases.about({ ...test, disease: starterOrganism(test.test)?.disease });
    return [phrases.name(test), about].filter(Boolean).join(' · ');
  }
  const groups = groupsOf(offered.filter((test) => matches(labelOf(test), search)));

  return (
    <FormDialog
      title={t('pickTests')}
      form={form}
      submitLabel={t('addPicked', { count: picked.length })}
      disabled={picked.length === 0}
      onClose={onClose}
    >
      <SearchField label={t('searchTests')} value={search} onChange={setSearch} />
      <div className="test-choices" role="group" aria-label={t('pickTests')}>
        {groups.length === 0 && <p className="muted">{c('noMatches')}</p>}
        {groups.map(([title, tests]) => (
          <fieldset key={title}>
            <legend className="entry-heading">{title}</legend>
            {tests.map((test) => (
              <CheckField
                key={keyOf(test)}
                label={labelOf(test)}
                value={picked.includes(keyOf(test))}
                onChange={(isOn) =>
                  form.set({
                    picked: isOn
                      ? [...picked, keyOf(test)]
                      : picked.filter((key) => key !== keyOf(test)),
                  })
                }
              />
            ))}
          </fieldset>
        ))}
      </div>
      {pickedOf(picked).some(isOrganism) && (
        <UnitField {...form.field('unit')} hint={t('unitHint')} optional />
      )}
    </FormDialog>
  );
}
