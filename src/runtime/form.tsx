import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { common } from '../i18n/common';
import { useMessages } from '../ui/language';
import { useNotify } from '../ui/toasts';
import { useLatest } from '../ui/use-latest';
import { useAnnounceReady } from './loaded';
import type { FormState } from './use-form';

interface FormProps {
  form: Pick<FormState<unknown>, 'submit' | 'refusals'>;
  /** Makes the form the whole screen, so that an `ActionBar` can end it. */
  page?: 'narrow' | 'wide';
  /** Shows the values with nothing to change or press. */
  readOnly?: boolean;
  children: ReactNode;
}

/** Submits on Enter, and takes the user to the first faulty field. */
export function Form({
  form: { submit, refusals },
  page,
  readOnly,
  children,
}: FormProps): ReactElement {
  const c = useMessages(common);
  const notify = useNotify();
  useAnnounceReady(page !== undefined);
  const element = useRef<HTMLFormElement>(null);

  const showFirstFault = useLatest(() => {
    const faulty = element.current?.querySelector<HTMLElement>('[aria-invalid="true"]');
    // A field inside a closed section can be neither seen nor focused.
    faulty?.closest('details')?.setAttribute('open', '');
    if (faulty) faulty.focus();
    else notify('danger', c('checkFields'));
  });
  useEffect(() => {
    if (refusals > 0) showFirstFault();
  }, [refusals, showFirstFault]);

  return (
    <form
      ref={element}
      className={page ? 'page' : 'stack'}
      data-width={page}
      part={page && 'page'}
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        // React would pass a dialog's submit on to the form that the dialog opened from.
        event.stopPropagation();
        const unpicked = event.currentTarget.querySelector<HTMLElement>('[data-unpicked="true"]');
        if (unpicked) unpicked.focus();
        else submit();
      }}
    >
      {readOnly ? (
        <fieldset className="read-only" disabled>
          {children}
        </fieldset>
      ) : (
        children
      )}
    </form>
  );
}
