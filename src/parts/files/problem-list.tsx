import type { ReactElement } from 'react';
import type { Problem } from '../../domain/imports';
import { fileWords } from '../../i18n/files';
import { describeProblem } from '../../i18n/files/phrases';
import { Notice, type Tone } from '../../ui/feedback';
import { useFormat, useMessages } from '../../ui/language';
import { ShortList } from './short-list';

interface ProblemListProps {
  problems: readonly Problem[];
  tone?: Tone;
  /** What follows from them. */
  title?: string;
}

export function ProblemList({
  problems,
  tone = 'danger',
  title,
}: ProblemListProps): ReactElement | null {
  const f = useMessages(fileWords);
  const format = useFormat();
  if (problems.length === 0) return null;
  return (
    <Notice tone={tone}>
      {title && <strong>{title}</strong>}
      <ShortList items={problems} length={5} className="stack tight">
        {(problem, index) => <li key={index}>{describeProblem(f, format, problem)}</li>}
      </ShortList>
    </Notice>
  );
}
