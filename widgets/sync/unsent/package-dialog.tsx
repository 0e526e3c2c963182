import type { ReactElement } from 'react';
import { shape, text } from '../../../src/contract/toolkit';
import { PACKAGE_FIELD } from '../../../src/contract/sampling/sampling';
import { currentCycle } from '../../../src/domain/crop-cycles';
import { NO_PACKAGE, PackageField } from '../../../src/parts/samples/type-fields';
import { usePackages } from '../../../src/parts/samples/use-packages';
import { FormDialog, Loaded, useForm } from '../../../src/runtime';
import { useMessages } from '../../../src/ui/language';
import { messages } from '../messages';
import { changed, type FixDialogProps } from './fixes';

const CHOICE = shape({ packageId: text(200) });

export function PackageDialog({ item, onFix, onClose }: FixDialogProps): ReactElement {
  const t = useMessages(messages);
  const crop = item.area ? currentCycle(item.area)?.crop.cropName : undefined;
  const form = useForm({
    initial: { packageId: '' },
    struct: CHOICE,
    guarded: false,
    onSubmit: async ({ packageId }) =>
      onFix(changed(item, { [PACKAGE_FIELD]: packageId === NO_PACKAGE ? undefined : packageId })),
  });
  return (
    <FormDialog
      title={t('choosePackage')}
      form={form}
      submitLabel={t('sendAgain')}
      onClose={onClose}
    >
      <Loaded query={usePackages(item.clientId ?? '')}>
        {({ packages }) => (
          <PackageField {...form.field('packageId')} packages={packages} crop={crop} />
        )}
      </Loaded>
    </FormDialog>
  );
}
