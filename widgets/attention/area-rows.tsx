import type { ReactElement } from 'react';
import { listAttention } from '../../src/contract/results/attention';
import { PagedList, usePages } from '../../src/runtime';
import { useMessages } from '../../src/ui/language';
import { AreaRow } from './area-row';
import { messages } from './messages';
import { Nothing, type Question } from './nothing';

const HEADINGS = ['area', 'finding', 'level', 'trend', 'age', 'crop', 'nextStep'] as const;

/** A table on a wide screen, whose rows become cards on a phone. */
export function AreaRows({ filter, view }: Question): ReactElement {
  const t = useMessages(messages);
  const pages = usePages(listAttention, { ...filter, view }, { itemsOf: (reply) => reply.areas });
  // An area can move between two pages while they are read, and must not show twice.
  const data = pages.data && [...new Map(pages.data.map((row) => [row.areaId, row])).values()];
  return (
    <div className="attention-table">
      {data?.length !== 0 && (
        <div className="attention-head muted small" aria-hidden>
          {HEADINGS.map((name) => (
            <span key={name}>{t(`head.${name}`)}</span>
          ))}
        </div>
      )}
      <PagedList
        pages={{ ...pages, data }}
        className="attention-rows"
        reach={400}
        empty={<Nothing filter={filter} view={view} />}
      >
        {(row) => <AreaRow key={row.areaId} row={row} isVerdict={!filter.test} />}
      </PagedList>
    </div>
  );
}
