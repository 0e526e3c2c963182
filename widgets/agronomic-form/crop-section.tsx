import type { ReactElement } from 'react';
import { IRRIGATIONS, PROPAGATIONS, SHADES, YIELD_UNITS } from '../../src/domain/crop-cycles';
import { cycleWords } from '../../src/i18n/cycles';
import { CropDuration } from '../../src/parts/areas/crop-duration';
import { CropField } from '../../src/parts/crop-field';
import type { FormState } from '../../src/runtime';
import { Button } from '../../src/ui/button';
import {
  DateField,
  NumberField,
  optionsOf,
  SelectField,
  TextArea,
  TextField,
} from '../../src/ui/fields';
import { Plus } from '../../src/ui/icons';
import { useMessages } from '../../src/ui/language';
import { Section } from '../../src/ui/layout';
import { messages } from './messages';
import type { CycleValues } from './draft';

interface CropSectionProps {
  form: FormState<CycleValues>;
  onNewCycle: () => void;
}

export function CropSection({ form, onNewCycle }: CropSectionProps): ReactElement {
  const t = useMessages(messages);
  const w = useMessages(cycleWords);
  const { cropCycleId, startDate: plantDate, endDate: harvestDate } = form.values;
  const newCycle = cropCycleId && (
    <Button variant="quiet" icon={Plus} onClick={onNewCycle}>
      {t('newCycle')}
    </Button>
  );
  return (
    <>
      <Section title={t('cycle')} aside={newCycle}>
        <div className="columns">
          <CropField {...form.field('cropCycle')} label={t('crop')} />
          <TextField {...form.field('variety')} label={t('variety')} optional />
        </div>
        <div className="columns dates">
          <DateField {...form.field('startDate')} label={t('startDate')} />
          <DateField {...form.field('endDate')} label={t('endDate')} />
        </div>
        {plantDate && harvestDate && (
          <p className="muted small">
            {t('duration')}: <CropDuration cycle={{ plantDate, harvestDate }} />
          </p>
        )}
        <div className="columns">
          <CropField {...form.field('cropCycleLast')} label={t('lastCrop')} optional />
          <TextField {...form.field('varietyLast')} label={t('lastVariety')} optional />
        </div>
      </Section>
      <Section title={t('growing')}>
        <div className="columns">
          <SelectField
            {...form.field('irrigation')}
            label={t('irrigation')}
            optional
            options={optionsOf(IRRIGATIONS, (key) => w(`irrigation.${key}`))}
          />
          <SelectField
            {...form.field('shadow')}
            label={t('shade')}
            optional
            options={optionsOf(SHADES, (key) => w(`shade.${key}`))}
          />
          <SelectField
            {...form.field('management_2')}
            label={t('propagation')}
            optional
            options={optionsOf(PROPAGATIONS, (key) => w(`propagation.${key}`))}
          />
        </div>
        <div className="columns pair">
          <NumberField {...form.field('tonnageYield')} label={t('yield')} optional />
          <SelectField
            {...form.field('tonnageYieldUnits')}
            label={t('yieldUnit')}
            options={optionsOf(YIELD_UNITS, (key) => w(`unit.${key}`))}
          />
        </div>
        <TextArea {...form.field('successDefinition')} label={t('success')} optional />
        <TextArea {...form.field('overview')} label={t('overview')} optional />
      </Section>
    </>
  );
}
