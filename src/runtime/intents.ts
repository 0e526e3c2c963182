/**
 * Where a widget can ask to go. It never knows a URL: the app turns an intent into one, and an
 * element hands it to its page in `edafo-navigate`.
 */
export type Intent =
  | { to: 'home' }
  | { to: 'sign-in'; email?: string }
  | { to: 'profile' }
  | { to: 'embedding' }
  | { to: 'administration'; section?: string }
  | { to: 'management'; section?: string }
  | { to: 'notifications' }
  | { to: 'postal-codes' }
  // Territory
  | { to: 'territory'; areaId?: string }
  | { to: 'areas' }
  | { to: 'crop-cycle'; areaId: string }
  | { to: 'logbook'; areaId?: string; afterEdit?: boolean }
  | { to: 'log-entry'; entryId: string }
  | { to: 'new-log-entry'; areaId?: string }
  | { to: 'log-photos'; areaId?: string }
  | { to: 'log-camera'; areaId?: string; entryId?: string }
  // Field work
  | { to: 'planner' }
  | { to: 'prepare' }
  | { to: 'my-areas' }
  | { to: 'unsent' }
  // Samples and results
  | { to: 'sampling'; areaId: string; sampleId?: string }
  | { to: 'visit'; areaId: string }
  | { to: 'divide'; areaId: string }
  | { to: 'sampling-without-area' }
  | { to: 'samples'; areaId?: string }
  | { to: 'sample'; sampleId: string }
  | { to: 'shipment'; sampleIds: string[]; kitType: string }
  | { to: 'shipments' }
  | { to: 'kits' }
  | { to: 'analyses'; areaId?: string }
  | { to: 'result'; folio: string; sampleId?: string }
  | { to: 'area-profile'; areaId: string }
  | ({ to: 'attention' } & AttentionChoice)
  | { to: 'advice-texts' }
  | { to: 'laboratory'; stage?: string; search?: string }
  | { to: 'runs' }
  | { to: 'new-run' }
  | { to: 'run'; runId: string }
  | { to: 'batch'; runId?: string; folio?: string; day?: string }
  | { to: 'front-desk' }
  | { to: 'turnaround' }
  | { to: 'lab-settings' }
  | { to: 'worksheet'; sampleId: string }
  | { to: 'lab-catalogue' }
  // Clients, proposals and projects
  | { to: 'clients' }
  | { to: 'client'; clientId: string; name: string }
  | { to: 'client-form'; clientId: string }
  | { to: 'prospects' }
  | { to: 'prospect-form'; prospectId?: string }
  | { to: 'favourites' }
  | { to: 'sellers' }
  | { to: 'proposals' }
  | { to: 'protocol'; protocolId: string; proposalId?: string }
  | { to: 'new-protocol'; areaId?: string; name?: string; target?: string }
  | { to: 'edit-proposal'; proposalId: string }
  | { to: 'new-proposal'; protocolId: string; basedOn?: string }
  | { to: 'products' }
  | { to: 'projects' }
  | { to: 'project'; projectId: string }
  | { to: 'project-form'; projectId?: string };

/** What the attention screen shows. `show` is `map` for the map, which alone has a `layer` and a `date`. */
export type AttentionChoice = Partial<
  Record<'view' | 'test' | 'crop' | 'client' | 'advisor' | 'show' | 'layer' | 'date', string>
>;

export interface Navigation {
  /** `force` asks nothing about unsaved work. It is for a screen that stays, and notes its state. */
  go: (intent: Intent, options?: { replace?: boolean; force?: boolean }) => void;
  /** Returns to the previous screen, or goes to `fallback` when there is none. */
  back: (fallback: Intent) => void;
  /** Where there are URLs, links get one, so that they can be opened in a new tab. */
  hrefOf?: (intent: Intent) => string;
  /** Where only some screens can be shown, as on a partner's page, links to the rest are left out. */
  reaches?: (intent: Intent) => boolean;
  /**
   * Has the user confirm leaving while `isUnsaved` says so, and calls `onAbandon` if they do.
   * Returns a function that ends this.
   */
  guard?: (isUnsaved: () => boolean, onAbandon?: () => unknown) => () => void;
}

/** For a screen that stands alone, and so shows no links. */
export const NOWHERE: Navigation = {
  go: () => undefined,
  back: () => undefined,
  reaches: () => false,
};
