export { createEmbedKey, listEmbedKeys, revokeEmbedKey, updateEmbedKey } from './keys';
export { createPublicLink, listPublicLinks, revokePublicLink } from './public-links';
export { searchEmbedSubjects } from './subjects';
export { issueEmbedToken, previewEmbed } from './tokens';
