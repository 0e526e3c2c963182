import { getClient } from '../../contract/farms/clients';
import { useQuery } from '../../runtime';
import { useEffect } from 'react';
import { useLatest } from '../../ui/use-latest';

/** Offers the client's own postal code, once it is known. */
export function usePostalCode(clientId: string, offer: (postalCode: string) => void): void {
  const known = useQuery(getClient, { clientId }).data?.client.address.zipCode;
  const onKnown = useLatest(offer);
  useEffect(() => {
    if (known) onKnown(known);
  }, [known, onKnown]);
}
