import type { ReactElement } from 'react';
import { PACKAGE_FIELD } from '../../../src/contract/sampling/sampling';
import { choice, optional, shape, text, type InputOf } from '../../../src/contract/toolkit';
import { currentCycle } from '../../../src/domain/crop-cycles';
import { PLANT_PARTS, type PlantPart } from '../../../src/domain/samples';
import { NO_PACKAGE, PackageField, PlantPartField } from '../../../src/parts/samples/type-fields';
import { packageNeeds, usePackages } from '../../../src/parts/samples/use-packages';
import { FormDialog, Loaded, useForm } from '../../../src/runtime';
import { useMessages } from '../../../src/ui/language';
import { messages } from '../messages';
import { changed, type FixDialogProps } from './fixes';
import { baggedIn, type Bagging } from './kinds';

const CHOICE = shape({ packageId: text(200), vegetableType: optional(choice(PLANT_PARTS)) });

export function PackageDialog({ item, onFix, onClose }: FixDialogProps): ReactElement {
  const t = useMessages(messages);
  const crop = item.area ? currentCycle(item.area)?.crop.cropName : undefined;
  const query = usePackages(item.clientId ?? '');
  const needsOf = (id: string) => packageNeeds(query.data?.packages ?? [], id);
  const ownPart = baggedIn(item)?.vegetableType;
  const form = useForm({
    initial: { packageId: '', vegetableType: '' as PlantPart | '' },
    struct: CHOICE,
    rules: ({ packageId, vegetableType }) => ({
      vegetableType: needsOf(packageId)?.isPlantTissue && !vegetableType && 'required',
    }),
    guarded: false,
    async onSubmit({ packageId, vegetableType }) {
      const plant: Partial<InputOf<Bagging>> = needsOf(packageId)?.isPlantTissue
        ? { sampleType: 'MAS_VEGETABLE', vegetableType }
        : {};
      const chosen = packageId === NO_PACKAGE ? undefined : packageId;
      onFix(changed<Bagging>(item, { [PACKAGE_FIELD]: chosen, ...plant }));
    },
  });
  const choose = (packageId: string): void =>
    form.set({ packageId, vegetableType: ownPart ?? needsOf(packageId)?.plantPart ?? '' });

  return (
    <FormDialog
      title={t('choosePackage')}
      form={form}
      submitLabel={t('sendAgain')}
      onClose={onClose}
    >
      <Loaded query={query}>
        {({ packages }) => (
          <PackageField
            {...form.field('packageId')}
            packages={packages}
            crop={crop}
            onChange={choose}
          />
        )}
      </Loaded>
      {needsOf(form.values.packageId)?.isPlantTissue && (
        <PlantPartField {...form.field('vegetableType')} />
      )}
    </FormDialog>
  );
}
