import { Suspense, useState, type ReactElement } from 'react';
import { PROGRESSES, type Progress } from '../../src/domain/planner';
import { planningWords } from '../../src/parts/planning/messages';
import { onDemand } from '../../src/runtime';
import { Button } from '../../src/ui/button';
import { CheckField, ChoiceField } from '../../src/ui/fields';
import { CalendarDays, List, MapIcon } from '../../src/ui/icons';
import { useMessages } from '../../src/ui/language';
import { Empty, Loading } from '../../src/ui/states';
import { AreaList } from './area-list';
import { messages } from './messages';
import { hasProgress, type Row } from './rows';
import type { Ticks } from './use-ticks';

const PlannerMap = onDemand(() => import('./planner-map'), 'PlannerMap');

interface ShownAreasProps {
  rows: Row[];
  progress: Progress | 'all';
  onProgress: (progress: Progress | 'all') => void;
  /** The map moves to its areas when this changes, and otherwise stays where the user put it. */
  view: string;
  ticks: Ticks;
}

export function ShownAreas(props: ShownAreasProps): ReactElement {
  const { rows, progress, onProgress, view, ticks } = props;
  const t = useMessages(messages);
  const p = useMessages(planningWords);
  const [isMap, setIsMap] = useState(false);
  const having = (wanted: typeof progress): Row[] => rows.filter((row) => hasProgress(row, wanted));
  const shown = having(progress);
  const Areas = isMap ? PlannerMap : AreaList;
  return (
    <>
      <ChoiceField
        label={t('show')}
        hideLabel
        value={progress}
        options={([...PROGRESSES, 'all'] as const)
          .filter((value) => value === progress || having(value).length > 0)
          .map((value) => ({
            value,
            label: `${value === 'all' ? t('all') : p(`progress.${value}`)} (${having(value).length})`,
          }))}
        onChange={onProgress}
      />
      {shown.length === 0 ? (
        <Empty icon={CalendarDays} title={t('nothing')} text={t('nothingText')} />
      ) : (
        <>
          <div className="row apart planner-tools">
            <CheckField
              label={t('tickAll', { count: shown.length })}
              value={shown.every(ticks.has)}
              onChange={(isTicked) => ticks.set(shown, isTicked)}
            />
            <Button icon={isMap ? List : MapIcon} onClick={() => setIsMap(!isMap)}>
              {t(isMap ? 'list' : 'map')}
            </Button>
          </div>
          <Suspense fallback={<Loading />}>
            <Areas key={`${view} ${progress}`} rows={shown} ticks={ticks} />
          </Suspense>
        </>
      )}
    </>
  );
}
