import { Fragment, type CSSProperties, type ReactElement } from 'react';
import { groupBy } from '../../../src/domain/group';
import { placeOf, PLATES, rowName, WELL_KINDS } from '../../../src/domain/runs/wells';
import type { PlateSize, Well } from '../../../src/domain/runs/wells';
import { useFormat, useMessages } from '../../../src/ui/language';
import { useStyles } from '../../../src/ui/styles';
import { messages } from './messages';
import css from './runs.css?inline';

interface PlateProps {
  /** Null for wells that have no place on a plate, which are shown in their order. */
  size: PlateSize | null;
  /** One for each position at most. */
  wells: readonly Well[];
  /** The instrument has read it, so a well with no Cq did not amplify. */
  isRead: boolean;
  nameOf?: (well: Well) => string;
  isFlagged?: (well: Well) => boolean;
  onPick?: (well: Well) => void;
}

function WellMark({
  well,
  isRead,
  nameOf,
  isFlagged,
  onPick,
}: PlateProps & { well: Well }): ReactElement {
  const t = useMessages(messages);
  const format = useFormat();
  const { position, kind, cq, leftOut } = well;
  const flagged = isFlagged?.(well) ?? false;
  const outcome = cq === null ? t('noCq') : `Cq ${format.number(cq, 1)}`;
  const contents = nameOf?.(well) || well.name || t(`kind.${kind}`);
  const mark = t(`mark.${kind}`);
  const label = [
    `${position}: ${contents}`,
    kind !== 'sample' && !contents.startsWith(mark) && mark,
    isRead && outcome,
    flagged && t('hasFlag'),
    leftOut !== null && t('leftOut'),
  ]
    .filter(Boolean)
    .join(', ');
  const shared = {
    className: 'well',
    title: label,
    'aria-label': label,
    'data-kind': kind,
    'data-silent': isRead && cq === null,
    'data-flagged': flagged,
    'data-left-out': leftOut !== null,
    children: cq === null ? mark : format.number(cq, 1),
  };
  return onPick ? (
    <button {...shared} type="button" onClick={() => onPick(well)} />
  ) : (
    <span {...shared} role="img" />
  );
}

const upTo = (length: number): number[] => Array.from({ length }, (_, index) => index);

/** A plate as it lies on the bench. */
export function Plate(props: PlateProps): ReactElement {
  useStyles(css);
  const t = useMessages(messages);
  const { size, wells } = props;
  const { rows, columns } = PLATES[size ?? 96];
  const placed = groupBy(wells, ({ position }) => size && placeOf(position, size)?.join());
  return (
    <div className="stack tight">
      <div className="table-scroll" role="group" aria-label={t('plateWells')} tabIndex={0}>
        <div
          className="lab-plate"
          style={{ '--columns': size ? columns + 1 : columns } as CSSProperties}
        >
          {size &&
            ['', ...upTo(columns).map((column) => column + 1)].map((mark) => (
              <span key={mark} aria-hidden>
                {mark}
              </span>
            ))}
          {size
            ? upTo(rows).map((row) => (
                <Fragment key={row}>
                  <span aria-hidden>{rowName(row)}</span>
                  {upTo(columns).map((column) => {
                    const [well] = placed.get([row, column].join()) ?? [];
                    return well ? (
                      <WellMark key={column} {...props} well={well} />
                    ) : (
                      <span key={column} className="well" />
                    );
                  })}
                </Fragment>
              ))
            : wells.map((well) => <WellMark key={well.position} {...props} well={well} />)}
        </div>
      </div>
      <ul className="row wrap roomy small plate-key">
        {WELL_KINDS.map((kind) => (
          <li key={kind} className="row">
            <span className="well" data-kind={kind} aria-hidden />
            {t(`kind.${kind}`)}
          </li>
        ))}
        {props.isRead && (
          <>
            <li className="row">
              <span className="well" data-kind="sample" data-silent aria-hidden />
              {t('noCq')}
            </li>
            <li className="row">
              <span className="well" data-flagged aria-hidden />
              {t('hasFlag')}
            </li>
          </>
        )}
      </ul>
    </div>
  );
}
