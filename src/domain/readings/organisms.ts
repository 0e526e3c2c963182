import type { OrganismType } from './reading';

/** A beneficial organism has no disease. */
const ORGANISMS = [
  ['Fusarium oxysporum', 'fungi', 'fusariumWilt'],
  ['Fusarium solani', 'fungi', 'rootRot', 'Neocosmospora solani'],
  ['Fusarium graminearum', 'fungi', 'headBlight', 'Gibberella zeae'],
  ['Fusarium verticillioides', 'fungi', 'stalkRot'],
  ['Fusarium culmorum', 'fungi', 'crownRot'],
  ['Fusarium virguliforme', 'fungi', 'suddenDeath'],
  ['Rhizoctonia solani', 'fungi', 'rhizoctoniaRot', 'Thanatephorus cucumeris'],
  ['Verticillium dahliae', 'fungi', 'verticilliumWilt'],
  ['Verticillium albo-atrum', 'fungi', 'verticilliumWilt'],
  ['Macrophomina phaseolina', 'fungi', 'charcoalRot'],
  ['Sclerotinia sclerotiorum', 'fungi', 'whiteMould'],
  ['Sclerotinia minor', 'fungi', 'lettuceDrop'],
  ['Sclerotium rolfsii', 'fungi', 'southernBlight', 'Athelia rolfsii', 'Agroathelia rolfsii'],
  ['Sclerotium cepivorum', 'fungi', 'onionWhiteRot', 'Stromatinia cepivora'],
  ['Thielaviopsis basicola', 'fungi', 'blackRootRot', 'Berkeleyomyces basicola'],
  ['Phymatotrichopsis omnivora', 'fungi', 'cottonRootRot', 'Phymatotrichum omnivorum'],
  ['Gaeumannomyces tritici', 'fungi', 'takeAll', 'Gaeumannomyces graminis var. tritici'],
  ['Armillaria mellea', 'fungi', 'armillariaRot'],
  ['Rosellinia necatrix', 'fungi', 'whiteRootRot', 'Dematophora necatrix'],
  ['Colletotrichum coccodes', 'fungi', 'blackDot'],
  ['Setophoma terrestris', 'fungi', 'pinkRoot', 'Phoma terrestris', 'Pyrenochaeta terrestris'],
  ['Alternaria solani', 'fungi', 'earlyBlight'],
  ['Botrytis cinerea', 'fungi', 'greyMould'],
  ['Phytophthora capsici', 'oomycete', 'phytophthoraBlight'],
  ['Phytophthora cinnamomi', 'oomycete', 'phytophthoraRot'],
  ['Phytophthora nicotianae', 'oomycete', 'phytophthoraRot', 'Phytophthora parasitica'],
  ['Phytophthora sojae', 'oomycete', 'phytophthoraRot'],
  ['Phytophthora infestans', 'oomycete', 'lateBlight'],
  ['Pythium ultimum', 'oomycete', 'dampingOff', 'Globisporangium ultimum'],
  ['Pythium aphanidermatum', 'oomycete', 'dampingOff'],
  ['Aphanomyces euteiches', 'oomycete', 'rootRot'],
  ['Plasmodiophora brassicae', 'protist', 'clubroot'],
  ['Spongospora subterranea', 'protist', 'powderyScab'],
  ['Ralstonia solanacearum', 'bacteria', 'bacterialWilt', 'Pseudomonas solanacearum'],
  ['Agrobacterium tumefaciens', 'bacteria', 'crownGall'],
  ['Pectobacterium carotovorum', 'bacteria', 'softRot', 'Erwinia carotovora'],
  ['Clavibacter michiganensis', 'bacteria', 'bacterialCanker'],
  ['Streptomyces scabiei', 'bacteria', 'commonScab', 'Streptomyces scabies'],
  ['Meloidogyne incognita', 'nematode', 'rootKnot'],
  ['Meloidogyne javanica', 'nematode', 'rootKnot'],
  ['Meloidogyne enterolobii', 'nematode', 'rootKnot', 'Meloidogyne mayaguensis'],
  ['Nacobbus aberrans', 'nematode', 'falseRootKnot'],
  ['Pratylenchus penetrans', 'nematode', 'rootLesion'],
  ['Pratylenchus brachyurus', 'nematode', 'rootLesion'],
  ['Heterodera glycines', 'nematode', 'cyst'],
  ['Globodera rostochiensis', 'nematode', 'cyst'],
  ['Rotylenchulus reniformis', 'nematode', 'reniform'],
  ['Radopholus similis', 'nematode', 'burrowing'],
  ['Ditylenchus dipsaci', 'nematode', 'stemAndBulb'],
  ['Tomato brown rugose fruit virus', 'virus', 'rugoseFruit', 'ToBRFV'],
  ['Tobacco rattle virus', 'virus', 'corkyRingspot', 'TRV'],
  ['Trichoderma harzianum', 'fungi', null],
  ['Trichoderma asperellum', 'fungi', null],
  ['Rhizophagus irregularis', 'fungi', null],
  ['Beauveria bassiana', 'fungi', null],
  ['Metarhizium anisopliae', 'fungi', null],
  ['Purpureocillium lilacinum', 'fungi', null, 'Paecilomyces lilacinus'],
  ['Pochonia chlamydosporia', 'fungi', null, 'Verticillium chlamydosporium'],
  ['Bacillus subtilis', 'bacteria', null],
  ['Bacillus amyloliquefaciens', 'bacteria', null],
  ['Priestia megaterium', 'bacteria', null, 'Bacillus megaterium'],
  ['Pseudomonas fluorescens', 'bacteria', null],
  ['Azospirillum brasilense', 'bacteria', null],
  ['Azotobacter chroococcum', 'bacteria', null],
  ['Bradyrhizobium japonicum', 'bacteria', null],
] as const satisfies [name: string, OrganismType, disease: string | null, ...synonyms: string[]][];

export type Disease = NonNullable<(typeof ORGANISMS)[number][2]>;

export interface Organism {
  test: string;
  kind: 'threat' | 'beneficial';
  organismType: OrganismType;
  disease: Disease | null;
  synonyms: readonly string[];
}

/** Common soil pathogens and beneficials, for a laboratory to pick from. They have no thresholds. */
export const STARTER_ORGANISMS: Organism[] = ORGANISMS.map(
  ([test, organismType, disease, ...synonyms]) => ({
    test,
    kind: disease ? 'threat' : 'beneficial',
    organismType,
    disease,
    synonyms,
  }),
);
