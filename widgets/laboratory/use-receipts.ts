import { useRef, useState } from 'react';
import type { FailureReason } from '../../src/client/api-error';
import { receiveKit } from '../../src/contract/laboratory/laboratory';
import type { Sample } from '../../src/contract/sampling/sample';
import { reasonOf, useSend } from '../../src/runtime';

/** One scan. It has neither a sample nor a failure while it waits its turn. */
export interface Receipt {
  number: number;
  code: string;
  sample?: Sample;
  failure?: FailureReason;
}

export interface Receipts {
  /** Newest first. */
  receipts: Receipt[];
  receive: (code: string) => void;
  retry: (receipt: Receipt) => void;
}

/** Sends scans one after another, so that a scanner may run ahead of the network and lose none. */
export function useReceipts(): Receipts {
  const send = useSend();
  const queue = useRef(Promise.resolve());
  const count = useRef(0);
  const [receipts, setReceipts] = useState<Receipt[]>([]);

  function show(receipt: Receipt): void {
    setReceipts((shown) =>
      [receipt, ...shown.filter(({ number }) => number !== receipt.number)].sort(
        (a, b) => b.number - a.number,
      ),
    );
  }

  function enqueue({ number, code }: Receipt): void {
    show({ number, code });
    queue.current = queue.current.then(async () => {
      try {
        show({ number, code, sample: (await send(receiveKit, { code })).sample });
      } catch (error) {
        show({ number, code, failure: reasonOf(error) });
      }
    });
  }

  return {
    receipts,
    receive: (code) => enqueue({ number: ++count.current, code }),
    retry: enqueue,
  };
}
