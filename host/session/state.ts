import type { Account } from '../../src/contract/accounts/sessions';
import type { Language } from '../../src/domain/language';

export interface SessionState {
  token: string | null;
  account: Account | null;
  /** The client that a member of staff is working for. */
  client: { id: string; name: string } | null;
  language: Language;
  /** The server has refused the token. The screen stays until the user has been told. */
  expired: boolean;
}
