import { useState, type ReactElement } from 'react';
import type { Results } from '../../src/contract/results/results';
import type { Sample } from '../../src/contract/sampling/sample';
import { localDay } from '../../src/domain/dates';
import { findingsOf } from '../../src/domain/readings/findings';
import { isOld } from '../../src/domain/readings/standing';
import { readingsOfField } from '../../src/domain/surface/field-readings';
import { vocabulary } from '../../src/i18n/vocabulary';
import { NextSteps } from '../../src/parts/advice/next-steps';
import { FieldMaps } from '../../src/parts/field-map';
import { Verdict } from '../../src/parts/results/verdict';
import { Dialog } from '../../src/ui/dialog';
import { SelectField } from '../../src/ui/fields/choice';
import { useMessages } from '../../src/ui/language';
import { messages } from './messages';

interface VisitResultProps {
  results: Results;
  bags: Sample[];
  /** The bag that was asked for. */
  sampleId: string | undefined;
  labelOf: (sample: Sample) => string;
  /** One bag's own result. */
  children: (bag: Sample) => ReactElement;
}

/** A visit's bags as one field: its verdict and its map, with each bag's result a tap away. */
export function VisitResult({
  results,
  bags,
  sampleId,
  labelOf,
  children,
}: VisitResultProps): ReactElement {
  const t = useMessages(messages);
  const word = useMessages(vocabulary);
  const [openedId, open] = useState('');
  const isBag = (id: string | null): boolean => bags.some(({ _id }) => _id === id);
  const opened = bags.find(({ _id }) => _id === openedId);
  const { soilArea, dateTaken } = bags[0] ?? {};
  const measured = results.results_measure.measure.filter(({ sample }) => isBag(sample));
  const findings = findingsOf(readingsOfField(measured));
  const [worstThreat] = findings.threats;
  const worst =
    measured.find(({ readings }) => worstThreat && readings.includes(worstThreat)) ?? measured[0];
  const { oldAfterDays } = results;
  const day = localDay(new Date(dateTaken ?? results.analysis.date));
  const published = new Set(measured.map(({ sample }) => sample));

  return (
    <>
      {worst && soilArea && dateTaken && (
        <>
          <Verdict
            findings={findings}
            olderThan={isOld(day, localDay(), oldAfterDays) ? oldAfterDays : undefined}
          />
          <NextSteps
            subject={{
              ...worst,
              sampleId: worst.sample,
              areaId: soilArea._id,
              name: soilArea.name,
              threats: findings.threats,
            }}
            advice={results.advice.filter(({ sample }) => isBag(sample))}
          />
          <FieldMaps
            areaId={soilArea._id}
            takenAt={dateTaken}
            sampleId={sampleId}
            openerOf={(id) => (isBag(id) ? () => open(id) : undefined)}
          />
        </>
      )}
      <SelectField
        label={t('oneBag')}
        hint={t('bagsPublished', { published: published.size, total: bags.length })}
        value=""
        options={bags.map((bag) => ({
          value: bag._id,
          label: published.has(bag._id)
            ? labelOf(bag)
            : `${labelOf(bag)} (${word(`sampleStatus.${bag.status}`)})`,
        }))}
        onChange={open}
      />
      {opened && (
        <Dialog title={labelOf(opened)} wide onClose={() => open('')}>
          {children(opened)}
        </Dialog>
      )}
    </>
  );
}
