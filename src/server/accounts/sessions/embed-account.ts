import type { Account } from '../../../contract/accounts/sessions';
import { EMPTY_ADDRESS } from '../../../domain/people';
import { kindOf, type EmbedGrant } from '../../platform/callers/grant';

/** What an embed learns of itself: its limits and its owner's role, and nothing of the person. */
export function embedAccount(
  owner: Account,
  { scope, abilities, isPublicLink }: EmbedGrant,
): Account {
  return {
    ...owner,
    name: '',
    lastName: '',
    email: '',
    phone: '',
    address: EMPTY_ADDRESS,
    embed: {
      abilities: [...abilities],
      scope: kindOf(scope),
      clientId: scope.organizationId,
      areaId: scope.areaId,
      analysisId: scope.analysisId ?? undefined,
      isPublicLink,
    },
  };
}
