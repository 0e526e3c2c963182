import { SAMPLER, type Role } from '../../src/domain/roles';
import type { Intent } from '../../src/runtime';

type Place = Intent['to'];

const PLANNING: Place[] = ['attention', 'clients', 'planner'];
const BENCH: Place[] = ['laboratory', 'front-desk', 'runs'];

/** What each role opens every day. These come first, under no heading. */
const DAILY: Record<Role, Place[]> = {
  ADMIN: ['administration', 'attention', 'clients'],
  GEN_MANAGER: PLANNING,
  MANAGER: PLANNING,
  ADMIN_SAMPLER: PLANNING,
  SELLER: ['attention', 'clients', 'proposals'],
  ADVISOR: ['attention', 'clients', 'territory', 'analyses'],
  [SAMPLER]: ['prepare', 'attention', 'clients', 'territory', 'samples'],
  ORG_USER_ADMIN: ['attention', 'territory', 'samples', 'analyses'],
  ORG_USER: ['attention', 'territory', 'samples', 'analyses'],
  LAB_MANAGER: [...BENCH, 'batch'],
  LAB_TECH: BENCH,
};

const HEADINGS = {
  field: ['territory', 'samples', 'sampling-without-area', 'logbook', 'prepare', 'planner'],
  advice: ['analyses', 'proposals', 'projects'],
  laboratory: [...BENCH, 'batch', 'turnaround', 'lab-catalogue'],
  setup: [
    'lab-settings',
    'kits',
    'advice-texts',
    'products',
    'postal-codes',
    'embedding',
    'management',
  ],
} satisfies Record<string, Place[]>;

export interface MenuGroup {
  heading: keyof typeof HEADINGS | null;
  places: Place[];
}

/** The menu's order. It lists only those places that the user may open. */
export function menuGroups(role: Role): MenuGroup[] {
  const daily = DAILY[role];
  const rest = Object.entries<Place[]>(HEADINGS).map(([heading, places]) => ({
    heading: heading as keyof typeof HEADINGS,
    places: places.filter((place) => !daily.includes(place)),
  }));
  return [{ heading: null, places: daily }, ...rest];
}
