import type { Edit } from './excerpt.ts';
import type { Message } from '../messages/message.ts';

export type Level = 'error' | 'warning';

/** Something wrong, and where. With its rule's id and level, it is a finding. */
export interface Problem {
  message: Message;
  hint?: Message;
  path?: string;
  line?: number;
  id?: string;
  commit?: string;
  /** The line at fault, or a commit's subject. Shown to people, left out of the JSON. */
  source?: string;
  /** The words around an edit, for a word diff under `headline` in place of the message. Left out of the JSON. */
  edit?: Edit & { headline: Message; isAmendment?: boolean };
  /** A warning whatever the rule's level, as for a problem that this change did not bring. */
  advisory?: boolean;
}
