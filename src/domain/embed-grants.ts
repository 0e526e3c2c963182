import { can, type Ability, type Actor } from './abilities';
import { EMBED_ABILITIES, type EmbedAbility } from './embeds';

/** What a key's owner must be able to do, to hand each ability on. */
const OWNER_NEEDS: Record<EmbedAbility, Ability> = {
  'areas:read': 'viewFarm',
  'samples:read': 'signedIn',
  'results:read': 'signedIn',
  'logbook:read': 'viewFarm',
  'clients:read': 'viewClients',
  'proposals:read': 'viewProfits',
  'projects:read': 'viewProjects',
  'fieldwork:write': 'fieldWork',
  'logbook:write': 'writeLogbook',
  'clients:write': 'manageClients',
  'clients:invite': 'inviteContacts',
  'proposals:write': 'manageProfits',
  'projects:write': 'viewProjects',
};

export function grantableBy(owner: Actor): EmbedAbility[] {
  return EMBED_ABILITIES.filter((ability) => can(owner, OWNER_NEEDS[ability]));
}
