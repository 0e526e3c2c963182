import type * as contract from '../../../contract';
import {
  EMBED_ABILITIES,
  isAsWide,
  type EmbedAbility,
  type ScopeKind,
} from '../../../domain/embeds';
import { Refusal } from '../http/refusal';
import { kindOf, type EmbedGrant } from './grant';

type Names = readonly (keyof typeof contract)[];

const FOR_ANY_TOKEN: Names = ['getAccount', 'listCrops', 'getCrop'];
const FIELD_MAPS: Names = ['listMappedVisits', 'getFieldValues', 'getClassedZones'];
const FOR_PUBLIC_LINKS: Names = ['getAccount', 'getAreaProfile', ...FIELD_MAPS];

/** The calls that each ability opens. A call that is not named here is closed to every embed. */
const OPENED_BY: Record<EmbedAbility, Names> = {
  'areas:read': [
    'getArea',
    'listAllAreas',
    'listAreasByCrop',
    'listAreasForMap',
    'searchAreas',
    'getLastCropCycle',
  ],
  'samples:read': [
    'getArea',
    'searchAreas',
    'getSample',
    'getSamplePackage',
    'getCustody',
    'getImage',
    'listSamples',
    'listSampleSummaries',
    'listAreaSamples',
    'listAnalysedSamples',
    'listChosenSamples',
    'listKitSamples',
    'getShipment',
    'listShipments',
  ],
  'results:read': [
    'getArea',
    'getResults',
    'getAreaProfile',
    'listAreaAnalyses',
    'listClientAnalyses',
    'listAttention',
    'countAttention',
    'countAttentionByClient',
    'listResultChoices',
    'getResultLayer',
    'mapAttention',
    'listReadings',
    'exportReadings',
    'rankAmongPeers',
    'getFollowUp',
    'getSurface',
    ...FIELD_MAPS,
  ],
  'logbook:read': [
    'getArea',
    'searchAreas',
    'getImage',
    'getLogEntry',
    'listAreaLog',
    'listClientLog',
    'listProspectLog',
    'listApplications',
  ],
  'clients:read': ['countClients', 'getClient', 'getProspect', 'listClients', 'listProspects'],
  'proposals:read': [
    'filterProtocols',
    'listProtocols',
    'getProtocol',
    'getProtocolVersions',
    'getProposal',
    'getProtocolOutcome',
  ],
  'projects:read': [
    'listProjects',
    'getProject',
    'compareProject',
    'getProjectEffects',
    'getProjectOutcome',
    'listProjectRounds',
  ],
  'fieldwork:write': [
    'createArea',
    'createPointArea',
    'importAreas',
    'renameArea',
    'redrawArea',
    'listEarlierOutlines',
    'getDivision',
    'setAreaTargets',
    'setAreaAccess',
    'archiveArea',
    'deleteArea',
    'saveCropCycle',
    'updateSampleInfo',
    'setSamplePackage',
    'listClientPackages',
    'listDistributorPackages',
    'cancelSample',
    'createShipment',
  ],
  'logbook:write': ['uploadImage', 'createLogEntry', 'updateLogEntry', 'deleteLogEntry'],
  'clients:write': [
    'createProspect',
    'updateProspect',
    'deleteProspect',
    'makeClient',
    'createClient',
    'importClients',
    'updateClient',
    'listZones',
    'lookUpPostalCode',
  ],
  'clients:invite': ['inviteContact'],
  'proposals:write': [
    'searchFarmUnits',
    'listProducts',
    'createProtocol',
    'addProposal',
    'updateProposal',
    'saveDoses',
    'presentProtocol',
    'askForChanges',
    'acceptProposal',
    'finishProtocol',
    'deleteProtocol',
    'tickDose',
    'untickDose',
    'setProtocolCropPrice',
  ],
  'projects:write': [
    'searchCropZones',
    'listProjectStaff',
    'createProject',
    'updateProject',
    'updateProjectDetails',
    'describeFarm',
    'addApplication',
    'confirmApplication',
    'removeApplication',
    'planProjectRounds',
    'setProjectPrices',
    'moveProject',
    'deleteProject',
  ],
};

/** An insert is not narrowed by a scope, so a call that adds to something needs all of it. */
const NARROWEST: Partial<Record<string, ScopeKind>> = {
  createProspect: 'distributor',
  createClient: 'distributor',
  importClients: 'distributor',
  importAreas: 'organization',
  createArea: 'organization',
  createPointArea: 'organization',
  createShipment: 'organization',
  // These tell of a whole client.
  listAttention: 'organization',
  countAttention: 'organization',
  countAttentionByClient: 'organization',
  mapAttention: 'organization',
} satisfies Partial<Record<Names[number], ScopeKind>>;

const lists = (names: Names, name: string): boolean => names.some((listed) => listed === name);

/** The abilities of which an embed needs one to make a call. */
export function abilitiesOpening(name: string): EmbedAbility[] {
  return EMBED_ABILITIES.filter(
    (ability) => lists(FOR_ANY_TOKEN, name) || lists(OPENED_BY[ability], name),
  );
}

/** A request with no `Origin` comes from no other site's page, so the list has nothing to judge. */
export function admitEmbed(embed: EmbedGrant, name: string, origin: string | undefined): void {
  if (origin !== undefined && embed.origins.length > 0 && !embed.origins.includes(origin))
    throw new Refusal('origin_not_allowed');
  const isOpen = embed.isPublicLink
    ? lists(FOR_PUBLIC_LINKS, name)
    : abilitiesOpening(name).some((ability) => embed.abilities.includes(ability));
  const isWideEnough = isAsWide(kindOf(embed.scope), NARROWEST[name] ?? 'folio');
  if (!isOpen || !isWideEnough) throw new Refusal('out_of_scope');
}
