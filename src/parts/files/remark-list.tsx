import type { ReactElement } from 'react';
import type { Remark } from '../../formats/results/model';
import { fileWords } from '../../i18n/files';
import { Notice } from '../../ui/feedback';
import { useMessages } from '../../ui/language';

/** What a reader left out of a file on purpose. */
export function RemarkList({ remarks }: { remarks: readonly Remark[] }): ReactElement {
  const f = useMessages(fileWords);
  return (
    <>
      {remarks.map(({ about, count }) => (
        <Notice key={about} tone={about === 'amplified_controls' ? 'warning' : 'info'}>
          {f(`remark.${about}`, { count })}
        </Notice>
      ))}
    </>
  );
}
