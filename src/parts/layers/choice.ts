/** The layers that have a name of their own. Any other is a test. */
export const NAMED_LAYERS = ['threat', 'trend', 'status'] as const;

export interface LayerChoice {
  layer: string;
  /** Absent for today. */
  date?: string;
}

export interface LayerButtonProps {
  choice: LayerChoice;
  /** The map is of this one client, so it can show sampling status too. */
  clientId?: string;
  onChange: (choice: LayerChoice) => void;
}
