import { SAMPLER, type Role } from '../../../domain/roles';

interface DemoAccount {
  role: Role;
  name: string;
  /** The key of the demo distributor, farm or laboratory that the account belongs to. */
  home?: string;
}

export const DEMO_ACCOUNTS = {
  admin: { role: 'ADMIN', name: 'Administrator' },
  general: { role: 'GEN_MANAGER', name: 'General Manager', home: 'bajio' },
  manager: { role: 'MANAGER', name: 'Manager', home: 'bajio' },
  seller: { role: 'SELLER', name: 'Seller', home: 'bajio' },
  advisor: { role: 'ADVISOR', name: 'Advisor', home: 'bajio' },
  coordinator: { role: 'ADMIN_SAMPLER', name: 'Coordinator', home: 'bajio' },
  sampler: { role: SAMPLER, name: 'Sampler', home: 'bajio' },
  owner: { role: 'ORG_USER_ADMIN', name: 'Owner', home: 'mezquites' },
  worker: { role: 'ORG_USER', name: 'Worker', home: 'mezquites' },
  lab: { role: 'LAB_MANAGER', name: 'Lab Manager', home: 'central' },
  technician: { role: 'LAB_TECH', name: 'Technician', home: 'central' },
  neighbour: { role: 'ORG_USER_ADMIN', name: 'Neighbour', home: 'noria' },
} satisfies Record<string, DemoAccount>;

export type DemoUser = keyof typeof DEMO_ACCOUNTS;
