import type { ReactElement, ReactNode } from 'react';
import type { ProjectSide } from '../../src/contract/advice/project';
import { fold } from '../../src/domain/text';
import { resultWords } from '../../src/i18n/results';
import { testWords } from '../../src/i18n/tests';
import { useFormat, useMessages } from '../../src/ui/language';
import { Section } from '../../src/ui/layout';
import { Table } from '../../src/ui/table';
import { messages } from './messages';

export interface NamedSide extends ProjectSide {
  name: string;
}

interface Measure {
  label: ReactNode;
  of: (side: ProjectSide) => ReactNode;
}

function Tally({ side, name }: { side: ProjectSide; name: string }): ReactElement {
  const t = useMessages(messages);
  const r = useMessages(resultWords);
  const format = useFormat();
  const tally = side.organisms.find((organism) => fold(organism.name) === fold(name));
  if (!tally?.detected)
    return <span className="muted">{tally ? r('notDetected') : t('notTested')}</span>;
  const { concentration, umc } = tally;
  return (
    <>
      <strong>
        {concentration === null ? r('notQuantified') : format.magnitude(concentration)}
      </strong>{' '}
      {umc}
      <p className="muted">{t('foundIn', tally)}</p>
    </>
  );
}

/** The sides of a project in adjacent columns, measure by measure. */
export function Comparison({ sides }: { sides: NamedSide[] }): ReactElement {
  const t = useMessages(messages);
  const testName = useMessages(testWords);
  const format = useFormat();
  const found = sides.flatMap(({ organisms }) => organisms).filter(({ detected }) => detected > 0);
  const names = [...new Map(found.map(({ name }) => [fold(name), name])).values()].sort();
  const measures: Measure[] = [
    { label: t('zonesMeasured'), of: ({ zones }) => zones },
    {
      label: testName('test.ph'),
      of: ({ ph }) => (ph === null ? t('notTested') : format.number(ph, 1)),
    },
    {
      label: testName('test.organicMatter'),
      of: ({ organicMaterial: share }) =>
        share === null ? t('notTested') : `${format.number(share, 1)} %`,
    },
    ...names.map((name): Measure => ({
      label: <em>{name}</em>,
      of: (side) => <Tally side={side} name={name} />,
    })),
  ];

  return (
    <Section title={t('results')}>
      {sides.every(({ zones }) => zones === 0) ? (
        <p className="muted">{t('noResults')}</p>
      ) : (
        <>
          <Table<Measure>
            label={t('results')}
            rows={measures}
            columns={[
              { title: t('measure'), cell: ({ label }) => label },
              ...sides.map((side) => ({ title: side.name, cell: ({ of }: Measure) => of(side) })),
            ]}
          />
          <p className="muted small">{t('method')}</p>
        </>
      )}
    </Section>
  );
}
