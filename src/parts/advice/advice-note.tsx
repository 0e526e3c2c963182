import type { ReactElement, ReactNode } from 'react';
import type { Advice } from '../../contract/results/advice';
import { resultWords } from '../../i18n/results';
import { vocabulary } from '../../i18n/vocabulary';
import { Notice } from '../../ui/feedback';
import { useFormat, useMessages } from '../../ui/language';
import { useStyles } from '../../ui/styles';
import css from './advice.css?inline';

/** An advisor's words above their signature. `children` are what can be done with them. */
export function AdviceNote({
  advice,
  children,
}: {
  advice: Advice;
  children?: ReactNode;
}): ReactElement {
  useStyles(css);
  const r = useMessages(resultWords);
  const word = useMessages(vocabulary);
  const format = useFormat();
  const { text, authorName, authorRole, writtenAt, isOutdated } = advice;
  return (
    <div className="advice-note stack tight">
      {isOutdated && <Notice tone="warning">{r('adviceOutdated')}</Notice>}
      <p className="prose">{text}</p>
      <div className="row apart">
        <p className="muted small">
          <strong>{authorName}</strong> · {word(`role.${authorRole}`)} · {format.date(writtenAt)}
        </p>
        {children}
      </div>
    </div>
  );
}
