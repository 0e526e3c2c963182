import { useState, type ReactElement } from 'react';
import { getLabCatalogue } from '../../../src/contract/laboratory/catalogue';
import { resultWords } from '../../../src/i18n/results';
import { Loaded, useQuery } from '../../../src/runtime';
import { SelectField } from '../../../src/ui/fields';
import { FlaskConical } from '../../../src/ui/icons';
import { useMessages } from '../../../src/ui/language';
import { Page } from '../../../src/ui/layout';
import { Empty } from '../../../src/ui/states';
import { useStyles } from '../../../src/ui/styles';
import { messages } from '../messages';
import css from '../styles.css?inline';
import { TestList } from './test-list';

export function LabCatalogue(): ReactElement {
  useStyles(css);
  const t = useMessages(messages);
  const r = useMessages(resultWords);
  const [chosenId, setChosenId] = useState<string>();
  return (
    <Loaded query={useQuery(getLabCatalogue, { laboratoryId: chosenId })}>
      {({ laboratories, laboratoryId, tests }) =>
        laboratoryId ? (
          <Page>
            {laboratories.length > 1 && (
              <SelectField
                label={r('laboratory')}
                value={laboratoryId}
                options={laboratories.map(({ _id, name }) => ({ value: _id, label: name }))}
                onChange={setChosenId}
              />
            )}
            <TestList key={laboratoryId} laboratoryId={laboratoryId} catalogue={tests} />
          </Page>
        ) : (
          <Empty icon={FlaskConical} title={t('noLaboratory')} text={t('noLaboratoryText')} />
        )
      }
    </Loaded>
  );
}
