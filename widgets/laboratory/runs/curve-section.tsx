import type { ReactElement } from 'react';
import type { Run } from '../../../src/contract/laboratory/run';
import { keepCurve } from '../../../src/contract/laboratory/runs';
import { isPoor } from '../../../src/domain/runs/flags';
import type { Well } from '../../../src/domain/runs/wells';
import { runWords } from '../../../src/i18n/runs';
import { useAccess, useAction, useSend } from '../../../src/runtime';
import { Button } from '../../../src/ui/button';
import { Badge } from '../../../src/ui/feedback';
import { Bookmark } from '../../../src/ui/icons';
import { useFormat, useMessages } from '../../../src/ui/language';
import { Facts, Section } from '../../../src/ui/layout';
import { useNotify } from '../../../src/ui/toasts';
import { CurvePlot } from './curve-plot';
import { messages } from './messages';

export interface TargetProps {
  run: Run;
  target: Run['targets'][number];
  /** Those of this target. */
  wells: Well[];
}

export function CurveSection({ run, target, wells }: TargetProps): ReactElement {
  const t = useMessages(messages);
  const words = useMessages(runWords);
  const [format, send, notify] = [useFormat(), useSend(), useNotify()];
  const mayKeep = useAccess().can('manageLab');
  const keep = useAction(async () => {
    await send(keepCurve, { runId: run._id, target: target.name });
    notify('good', t('curveKept'));
  });
  const curve = run.curves.find((one) => one.target === target.name);
  if (!curve) {
    return (
      <Section title={t('curve')}>
        <p className="muted">{t('noCurve')}</p>
      </Section>
    );
  }
  const poor = isPoor(curve, run.limits);
  return (
    <Section
      title={t(curve.isKept ? 'keptCurve' : 'curve')}
      aside={poor && <Badge tone="danger">{words('poor_curve')}</Badge>}
    >
      <CurvePlot curve={curve} wells={wells} />
      <p className="muted small">{t('ticks')}</p>
      <Facts
        facts={[
          [t('slope'), format.number(curve.slope, 3)],
          [t('intercept'), format.number(curve.intercept, 3)],
          ['R²', format.number(curve.r2, 3)],
          [t('efficiency'), `${format.number(curve.efficiency, 1)} %`],
        ]}
      />
      {mayKeep && !poor && !curve.isKept && (
        <div className="row">
          <Button icon={Bookmark} busy={keep.busy} onClick={() => keep.run()}>
            {t('keepCurve')}
          </Button>
        </div>
      )}
    </Section>
  );
}
