import { Fragment, useState, type ReactElement, type ReactNode } from 'react';
import { getLabCatalogue } from '../../src/contract/laboratory/catalogue';
import type { ReplyOf } from '../../src/contract/toolkit';
import { resultWords } from '../../src/i18n/results';
import { Loaded, useQuery } from '../../src/runtime';
import { SelectField } from '../../src/ui/fields';
import { Microscope } from '../../src/ui/icons';
import { useMessages } from '../../src/ui/language';
import { Empty } from '../../src/ui/states';
import { useStyles } from '../../src/ui/styles';
import { messages } from './messages';
import css from './styles.css?inline';

export type Laboratory = ReplyOf<typeof getLabCatalogue> & { laboratoryId: string };

interface InLaboratoryProps {
  /** The one to stay in, for a screen that is about a record of it. */
  fixed?: string;
  children: (laboratory: Laboratory) => ReactNode;
}

/** Gives a screen the user's laboratory and its catalogue. An administrator chooses one. */
export function InLaboratory({ fixed, children }: InLaboratoryProps): ReactElement {
  useStyles(css);
  const t = useMessages(messages);
  const r = useMessages(resultWords);
  const [chosen, setChosen] = useState(fixed);
  return (
    <Loaded query={useQuery(getLabCatalogue, { laboratoryId: chosen })}>
      {({ laboratoryId, ...catalogue }) =>
        laboratoryId ? (
          <>
            {!fixed && catalogue.laboratories.length > 1 && (
              <SelectField
                label={r('laboratory')}
                options={catalogue.laboratories.map(({ _id, name }) => ({
                  value: _id,
                  label: name,
                }))}
                value={laboratoryId}
                onChange={setChosen}
              />
            )}
            <Fragment key={laboratoryId}>{children({ ...catalogue, laboratoryId })}</Fragment>
          </>
        ) : (
          <Empty icon={Microscope} title={t('noLaboratory')} text={t('noLaboratoryText')} />
        )
      }
    </Loaded>
  );
}
