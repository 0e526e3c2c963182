import type { ReactElement } from 'react';
import { formatKitCode } from '../../src/domain/kits';
import { depthOf } from '../../src/domain/readings/sample-depth';
import { common } from '../../src/i18n/common';
import { failures } from '../../src/i18n/failures';
import { ApiError, Link } from '../../src/runtime';
import { Button } from '../../src/ui/button';
import { TONE_ICONS, type Tone } from '../../src/ui/feedback';
import { LoaderCircle } from '../../src/ui/icons';
import { useFormat, useMessages } from '../../src/ui/language';
import { messages } from './messages';
import type { Receipt } from './use-receipts';

/** A scan that has not reached the laboratory's records, and would be lost by leaving. */
export function isUnsettled({ sample, failure }: Receipt): boolean {
  return failure ? !new ApiError(failure).isFinal : !sample;
}

export function toneOfReceipt({ sample, failure }: Receipt): Tone {
  if (!failure) return sample ? 'good' : 'neutral';
  return failure === 'already_received' ? 'warning' : 'danger';
}

export function useReceiptText(): (receipt: Receipt) => string {
  const t = useMessages(messages);
  const failureText = useMessages(failures);
  return ({ sample, failure }) => {
    if (sample) return t('receivedAs', { name: sample.name, folio: sample.folioAnalysis ?? '' });
    if (failure === 'kit_invalid') return t('unknownKit');
    if (failure === 'wrong_status') return t('rejectedKit');
    return failure ? failureText(failure) : t('sending');
  };
}

interface ReceiptRowProps {
  receipt: Receipt;
  onRetry: () => void;
}

export function ReceiptRow({ receipt, onRetry }: ReceiptRowProps): ReactElement {
  const c = useMessages(common);
  const text = useReceiptText()(receipt);
  const { code, sample, failure } = receipt;
  const depth = useFormat().depth(depthOf(sample?.depthTop, sample?.depth));
  const tone = toneOfReceipt(receipt);
  const Icon = TONE_ICONS[tone];
  return (
    <li className="row roomy receipt" data-tone={tone}>
      {tone === 'neutral' ? <LoaderCircle className="spinner" /> : <Icon />}
      <div className="grow">
        {sample ? <Link intent={{ to: 'worksheet', sampleId: sample._id }}>{text}</Link> : text}
        <p className="muted small figures">
          {[formatKitCode(code), depth, sample?.client.companyName].filter(Boolean).join(' · ')}
        </p>
      </div>
      {failure && isUnsettled(receipt) && <Button onClick={onRetry}>{c('retry')}</Button>}
    </li>
  );
}
