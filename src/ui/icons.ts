/** The one icon set. Bundles keep only the icons that they use. */
export * from 'lucide-react';
