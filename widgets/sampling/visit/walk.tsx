import { useState, type ReactElement } from 'react';
import type { Area } from '../../../src/contract/farms/areas';
import type { Division } from '../../../src/contract/farms/divisions';
import {
  endVisit,
  skipPart,
  undoBag,
  type Bag,
  type Visit,
} from '../../../src/contract/sampling/visits';
import { partLabel } from '../../../src/domain/parts/part';
import { hasLapsed, VISIT_DAYS } from '../../../src/domain/visits';
import { KitScanner } from '../../../src/parts/camera/kit-scanner';
import { FixStatus } from '../../../src/parts/position/fix-status';
import { wayLayers } from '../../../src/parts/position/position-layers';
import { fixIn, useLivePosition } from '../../../src/parts/position/use-live-position';
import { ConfirmAction, useAction } from '../../../src/runtime';
import { Button } from '../../../src/ui/button';
import { Notice, Progress } from '../../../src/ui/feedback';
import {
  ArrowLeftRight,
  Flag,
  Keyboard,
  ScanLine,
  SkipForward,
  Undo2,
} from '../../../src/ui/icons';
import { useFormat, useMessages } from '../../../src/ui/language';
import { Page } from '../../../src/ui/layout';
import { useStyles } from '../../../src/ui/styles';
import guidanceCss from '../guidance/guidance.css?inline';
import { Heading } from '../guidance/heading';
import { messages } from './messages';
import { PartDialog } from './part-dialog';
import { PartsMap } from './parts-map';
import { useBagging } from './use-bagging';
import type { Step } from './use-visit-steps';
import { useWalk } from './use-walk';
import { CodeDialog, SkipDialog } from './walk-dialogs';
import { WalkTool } from './walk-tool';

interface WalkProps {
  area: Area;
  division: Division;
  visit: Visit;
  step: Step;
  openedAt: string;
}

/** Leads from part to part. One tap opens the scanner, and the scan binds the bag and moves on. */
export function Walk({ area, division, visit, step, openedAt }: WalkProps): ReactElement {
  useStyles(guidanceCss);
  const t = useMessages(messages);
  const format = useFormat();
  const position = useLivePosition();
  const fix = fixIn(position);
  const walk = useWalk(division, visit);
  const ids = { areaId: area._id, visitId: visit._id };
  const bagging = useBagging({ areaId: area._id, visit, walk, fix, step });
  const [asking, ask] = useState<'scan' | 'code' | 'skip' | 'end' | number | null>(null);
  const close = (): void => ask(null);

  const { left, lastBag, stateOf } = walk;
  const isLapsed = hasLapsed(visit, openedAt);
  const next = isLapsed ? undefined : walk.next;
  const label = next ? `${partLabel(next.place)} · ${format.depth(next.depth)}` : '';
  const subject = `${visit._id}.${next?.part}.${visit.bags.length}`;
  const taken = visit.bags.length;
  const tapped = typeof asking === 'number' ? division.parts[asking - 1] : undefined;

  const end = (): Promise<void> =>
    step(endVisit, { ...ids, isOver: true, endDate: new Date().toISOString() });
  const ending = useAction(end);
  const undo = useAction(async ({ _id: sampleId, code: folio, part }: Bag) => {
    await step(undoBag, { areaId: area._id, sampleId, folio });
    walk.goTo(part);
  });
  const restore = useAction(async (part: number) => {
    await step(skipPart, { ...ids, part });
    walk.goTo(part);
  });

  return (
    <Page width="narrow">
      <div className="guidance">
        {next ? (
          <Heading
            fix={fix}
            next={next.place.location}
            number={next.part}
            total={division.parts.length}
          />
        ) : (
          <Notice tone={isLapsed ? 'warning' : 'good'}>
            {isLapsed ? t('lapsed', { days: VISIT_DAYS }) : t('allTaken')}
          </Notice>
        )}
        <PartsMap
          {...wayLayers(fix, next?.place.location)}
          fills
          area={area}
          parts={division.parts}
          stateOf={stateOf}
          onTap={(_at, id) => ask(Number(id) || null)}
        />
        {next && (
          <FixStatus position={position} whenPoor={t('whenPoor')} otherwise={t('whenPoor')} />
        )}
        <div>
          <p className="row apart small" role="status">
            <span>{t('progress', { taken, total: taken + left.length })}</span>
            {lastBag && (
              <span className="muted figures">
                {t('lastBag', {
                  part: lastBag.part,
                  depth: format.depth(lastBag.depth),
                  code: lastBag.code.slice(-4),
                })}
              </span>
            )}
          </p>
          <Progress percent={(100 * taken) / (taken + left.length || 1)} label={t('bagsTaken')} />
        </div>
        <div className="guidance-tools">
          <WalkTool
            icon={Undo2}
            label={t('undo')}
            caption={t('short.undo')}
            disabled={lastBag?.status !== 'VALIDATED' || undo.busy}
            onClick={() => lastBag && undo.run(lastBag)}
          />
          <WalkTool
            icon={SkipForward}
            label={t('skip')}
            caption={t('short.skip')}
            disabled={!next}
            onClick={() => ask('skip')}
          />
          <WalkTool
            icon={Keyboard}
            label={t('typeCode')}
            caption={t('short.typeCode')}
            disabled={!next}
            onClick={() => ask('code')}
          />
          <WalkTool
            icon={ArrowLeftRight}
            label={t('otherEnd')}
            caption={t('short.otherEnd')}
            disabled={!next}
            onClick={walk.turn}
          />
          <WalkTool
            icon={Flag}
            label={t('endEarly')}
            caption={t('short.endEarly')}
            disabled={!next}
            onClick={() => ask('end')}
          />
        </div>
        {next ? (
          <Button variant="primary" icon={ScanLine} busy={bagging.busy} onClick={() => ask('scan')}>
            {t('scan', { label })}
          </Button>
        ) : (
          <Button variant="primary" icon={Flag} busy={ending.busy} onClick={ending.run}>
            {t('end')}
          </Button>
        )}
      </div>
      {bagging.dialog}
      {asking === 'scan' && (
        <KitScanner
          onClose={close}
          onCode={(code) => {
            close();
            bagging.bind(code);
          }}
        />
      )}
      {asking === 'code' && (
        <CodeDialog subject={subject} title={label} onAnswer={bagging.bind} onClose={close} />
      )}
      {asking === 'skip' && next && (
        <SkipDialog
          subject={subject}
          title={t('skipTitle', { part: partLabel(next.place) })}
          onAnswer={(reason) => step(skipPart, { ...ids, part: next.part, reason })}
          onClose={close}
        />
      )}
      {asking === 'end' && (
        <ConfirmAction title={t('end')} action={end} onClose={close}>
          {t('endText', { count: left.length })}
        </ConfirmAction>
      )}
      {tapped && (
        <PartDialog
          part={tapped}
          visit={visit}
          isOpen={stateOf(tapped) === 'open'}
          onGo={walk.goTo}
          onUndo={undo.run}
          onRestore={restore.run}
          onClose={close}
        />
      )}
    </Page>
  );
}
