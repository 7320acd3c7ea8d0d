/** The styles that terminal output uses. Each is the identity where colour is off. */
export type Colours = Record<'bold' | 'dim' | 'red' | 'green' | 'yellow' | 'cyan', (text: string) => string>;

export const PLAIN: Colours = { bold: String, dim: String, red: String, green: String, yellow: String, cyan: String };
