import { useEffect, useMemo, useState, type ReactElement } from 'react';
import { LANGUAGES } from '../domain/language';
import { crops } from '../i18n/crops';
import { CROP_KEYS } from '../i18n/crops/name';
import { ComboField, type FieldProps } from '../ui/fields';
import { useLanguage, useMessages } from '../ui/language';

/** Picks a crop from the catalogue, by its name in any of our languages. */
export function CropField(props: FieldProps<string>): ReactElement {
  const t = useMessages(crops);
  const language = useLanguage();
  const [everyLanguage, setEveryLanguage] = useState([t]);
  useEffect(() => {
    void Promise.all(LANGUAGES.map(crops.load)).then(setEveryLanguage);
  }, []);

  const options = useMemo(
    () =>
      CROP_KEYS.map((key) => ({
        value: key,
        label: t(key),
        keywords: everyLanguage.map((translate) => translate(key)).join(' '),
      })).sort((a, b) => a.label.localeCompare(b.label, language)),
    [t, everyLanguage, language],
  );
  return <ComboField {...props} options={options} />;
}
