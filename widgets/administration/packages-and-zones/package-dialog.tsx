import type { ReactElement } from 'react';
import type { Company } from '../../../src/contract/accounts/company';
import {
  createPackage,
  updatePackage,
  type ManagedPackage,
} from '../../../src/contract/operations/packages-and-zones';
import { PLANT_PARTS } from '../../../src/domain/samples';
import { sampleWords } from '../../../src/i18n/samples';
import { vocabulary } from '../../../src/i18n/vocabulary';
import { CropField } from '../../../src/parts/crop-field';
import { useCropName } from '../../../src/parts/crops';
import { FormDialog, useAccess } from '../../../src/runtime';
import { CheckField, optionsOf, PickedChips, SelectField, TextField } from '../../../src/ui/fields';
import { useMessages } from '../../../src/ui/language';
import { CompanyField } from '../company-field';
import { messages } from '../messages';
import type { EditorProps } from '../record-list';
import { useRecordForm } from '../use-record-form';
import { OrderedTests } from './ordered-tests';

const BLANK = {
  name: '',
  distributor: null as Company | null,
  laboratory: null as Company | null,
  client: null as Company | null,
  crops: [] as string[],
  testIds: [] as string[],
  isPlantTissue: false,
  archived: false,
};

export function PackageDialog({ item, onClose }: EditorProps<ManagedPackage>): ReactElement {
  const t = useMessages(messages);
  const s = useMessages(sampleWords);
  const word = useMessages(vocabulary);
  const cropName = useCropName();
  const { can } = useAccess();
  const form = useRecordForm({
    item,
    create: createPackage,
    update: updatePackage,
    initial: { ...BLANK, ...item, plantPart: (item?.plantPart ?? '') as string },
    toInput: ({ distributor, laboratory, client, ...values }) => ({
      ...values,
      distributorId: distributor?._id,
      laboratoryId: laboratory?._id,
      clientId: client?._id,
    }),
    onSaved: onClose,
  });
  const { distributor, laboratory, crops, isPlantTissue } = form.values;

  return (
    <FormDialog title={item?.name ?? t('addPackage')} form={form} onClose={onClose}>
      <TextField {...form.field('name')} label={t('name')} />
      {can('administer') && !item && (
        <CompanyField
          {...form.field('distributor', 'distributorId')}
          kind="distributor"
          onChange={(chosen) => form.set({ distributor: chosen, client: null })}
        />
      )}
      <CompanyField
        {...form.field('laboratory', 'laboratoryId')}
        kind="laboratory"
        onChange={(chosen) => form.set({ laboratory: chosen, testIds: [] })}
      />
      {laboratory && <OrderedTests {...form.field('testIds')} laboratoryId={laboratory._id} />}
      <div className="stack tight">
        <CropField
          label={t('crops')}
          hint={t('cropsHint')}
          optional
          value=""
          onChange={(crop) => crop && form.set({ crops: [...new Set([...crops, crop])] })}
        />
        <PickedChips
          picked={optionsOf(crops, cropName)}
          onRemove={(crop) => form.set({ crops: crops.filter((other) => other !== crop) })}
        />
      </div>
      <CompanyField
        {...form.field('client', 'clientId')}
        kind="organization"
        label={t('oneClient')}
        distributorId={distributor?._id}
        optional
      />
      <CheckField {...form.field('isPlantTissue')} label={t('plantTissue')} />
      {isPlantTissue && (
        <SelectField<string>
          {...form.field('plantPart')}
          label={s('plantPart')}
          options={optionsOf(PLANT_PARTS, (part) => word(`plantPart.${part}`))}
          optional
        />
      )}
      {item && <CheckField {...form.field('archived')} label={t('archivePackage')} />}
    </FormDialog>
  );
}
