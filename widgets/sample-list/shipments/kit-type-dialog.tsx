import type { ReactElement } from 'react';
import { choice, shape } from '../../../src/contract/toolkit';
import { SHIPPED_KIT_TYPES } from '../../../src/domain/kits';
import { common } from '../../../src/i18n/common';
import { kitWords } from '../../../src/i18n/kits';
import { FormDialog, useForm, useNavigation } from '../../../src/runtime';
import { ChoiceField, optionsOf } from '../../../src/ui/fields';
import { useMessages } from '../../../src/ui/language';
import { messages } from '../messages';

const KIT_TYPE = shape({ kitType: choice(SHIPPED_KIT_TYPES) });

interface KitTypeDialogProps {
  sampleIds: string[];
  count: number;
  onClose: () => void;
}

export function KitTypeDialog({ sampleIds, count, onClose }: KitTypeDialogProps): ReactElement {
  const t = useMessages(messages);
  const k = useMessages(kitWords);
  const c = useMessages(common);
  const { go } = useNavigation();
  const form = useForm({
    initial: { kitType: '' },
    struct: KIT_TYPE,
    guarded: false,
    async onSubmit({ kitType }) {
      onClose();
      go({ to: 'shipment', sampleIds, kitType });
    },
  });
  return (
    <FormDialog
      title={t('sendKit', { count })}
      submitLabel={c('continue')}
      form={form}
      onClose={onClose}
    >
      <ChoiceField<string>
        {...form.field('kitType')}
        label={k('kitType')}
        options={optionsOf(SHIPPED_KIT_TYPES, (key) => k(`type.${key}`))}
      />
    </FormDialog>
  );
}
