/** An instrument's export as the wells of a run, controls and standards included. */
import { plainPosition, type Well, type WellKind } from '../../domain/runs/wells';
import { fold } from '../../domain/text';
import { rankOf } from '../tables/columns';
import { hasNoValue, isNotDetected } from '../tables/numbers';
import { headerWords, meaningOf, YES_OR_NO } from '../tables/words';
import type { Reading, ResultRole } from './model';
import { MAX_CONCENTRATION, type ResultRow, type ResultSheet } from './row';
import { RESULT_RULES } from './rules';

const TASKS = {
  negative: /^(ntc|nrt|nac|neg|no template|no rt|blank|blocked ?ipc|controle? neg)/,
  positive: /^(pos|ptc|controle? pos)/,
  standard: /^(std|standard|estandar|padr)/,
};

/** What people call a control that they did not mark as one. */
const NAMES = {
  negative:
    /^(ntc|nrt|nc|h2o|water|agua|(ext\w* |extraction )?(blank|blanco|branco)( de extra\w+)?|neg(ativ[eo])?( (ctrl|control))?|no template( control)?|controle? neg(ativo)?) ?\d*$/,
  positive: /^(ptc|pc|pos(itiv[eo])?( (ctrl|control))?|controle? pos(itivo)?) ?\d*$/,
  standard: /^(std|standard|estandar|padrao)( ?\d.*| [a-h])?$/,
};

/** Rotor-Gene says `NEG (Multi Ct)` of a curve that crossed the threshold more than once. */
const INCONCLUSIVE = /inconclus|uncertain|invalid|no concluyente|multi ct/;

/** A first well with neither a name nor a Cq, such as a failed control, would pass for a row of units. */
export function headsWells(words: string[]): boolean {
  const names = (role: ResultRole): boolean =>
    words.some((text) => rankOf(RESULT_RULES[role], text) >= 0);
  return names('cq') && (names('well') || names('task'));
}

/** Its columns say that it has a row for each well that was run. */
export function hasWells(sheet: ResultSheet): boolean {
  const roles = ['well', 'task', 'dye', 'amplification'] as const;
  return Boolean(sheet.column('cq')) && roles.some((role) => sheet.column(role));
}

/** A bare table of Cq values is an instrument's too if it has replicates or controls. */
export function readsAsWells(sheet: ResultSheet): boolean {
  if (!sheet.column('cq')) return false;
  const filled = sheet.rows.filter((row) => {
    const cq = sheet.cell(row, 'cq');
    return !hasNoValue(cq) || isNotDetected(cq) || /^nan$/i.test(String(cq));
  });
  const roles = ['sample', 'target', 'client', 'field', 'date', 'depth', 'depthTop'] as const;
  const keys = filled.map((row) => fold(roles.map((role) => sheet.cell(row, role)).join('|')));
  return (
    (sheet.column('sample') !== undefined && new Set(keys).size < keys.length) ||
    sheet.rows.some((row) => meaningOf(String(sheet.cell(row, 'sample')), NAMES))
  );
}

function isOmitted(row: ResultRow): boolean {
  const [omit, include] = [row.text('omit'), row.text('include')];
  if (/^checked$/i.test(omit) || meaningOf(omit, YES_OR_NO) === 'yes') return true;
  return /^unchecked$/i.test(include) || (include !== '' && meaningOf(include, YES_OR_NO) === 'no');
}

export function isMarkedAsControl(task: string): boolean {
  return meaningOf(task, TASKS) !== undefined;
}

function kindOf(row: ResultRow, name: string, sheet: ResultSheet): WellKind | undefined {
  const marked = meaningOf(row.text('task'), TASKS) ?? meaningOf(name, NAMES);
  if (marked) return marked;
  // A LightCycler marks a standard only by giving its quantity.
  const isGiven =
    !sheet.column('task') && /^(standard|given)/.test(sheet.column('quantity')?.key ?? '');
  return isGiven && quantityOf(row, sheet) ? 'standard' : undefined;
}

/** A standard's copies per reaction, even where their column was chosen as the concentration. */
function quantityOf(row: ResultRow, sheet: ResultSheet): number | null {
  const isChosen = rankOf(RESULT_RULES.quantity, sheet.column('concentration')?.key ?? '') >= 0;
  return row.amount(isChosen ? 'concentration' : 'quantity', 0, MAX_CONCENTRATION)?.value || null;
}

export type ReadWell = Well & Pick<Reading, 'dye'> & { isNamedByDye: boolean };

export function wellOf(
  row: ResultRow,
  name: string,
  reading: Reading,
  sheet: ResultSheet,
): ReadWell {
  const { dye, well, cq, concentration, qualifier, unit } = reading;
  // Some write what a control is in place of its target.
  const inTarget = meaningOf(reading.target ?? '', NAMES);
  const kind = kindOf(row, name, sheet) ?? (inTarget === 'negative' && !name ? inTarget : 'sample');
  const target = kind === inTarget ? null : reading.target;
  const task = row.text('task');
  return {
    position: well ? plainPosition(row.text('well', 20)) : `#${row.line}`,
    target: target ?? dye ?? '',
    kind,
    // Bio-Rad numbers the levels of its standards there.
    name: name || (kind !== 'sample' && /\d/.test(task) ? task : ''),
    quantity: kind === 'standard' ? quantityOf(row, sheet) : null,
    cq,
    isInconclusive: INCONCLUSIVE.test(headerWords(row.text('amplification'))),
    reported: concentration === null ? null : { value: concentration, qualifier, unit },
    leftOut: isOmitted(row) ? '' : null,
    dye,
    isNamedByDye: target === null,
  };
}

/** A control whose target was left blank is a control of every target that its dye is read for. */
export function withControlsAssigned(wells: readonly ReadWell[]): Well[] {
  const named = wells.filter(({ isNamedByDye }) => !isNamedByDye);
  return wells.flatMap(({ dye, isNamedByDye, ...well }) => {
    if (!isNamedByDye || well.kind === 'sample') return well;
    const sameDye = named.filter((other) => other.dye === dye);
    const targets = [...new Map(sameDye.map(({ target }) => [fold(target), target])).values()];
    const isSettled = targets.length === 1 || (targets.length > 1 && well.kind !== 'standard');
    return isSettled ? targets.map((target) => ({ ...well, target })) : well;
  });
}
