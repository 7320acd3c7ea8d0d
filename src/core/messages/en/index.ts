import { agents } from './agents.ts';
import { bot } from './bot.ts';
import { changelogs } from './changelogs.ts';
import { check } from './check.ts';
import { cli } from './cli.ts';
import { commits } from './commits.ts';
import { common } from './common.ts';
import { conditions } from './conditions.ts';
import { config } from './config.ts';
import { decisionRules } from './decision-rules.ts';
import { fixes } from './fixes.ts';
import { github } from './github.ts';
import { init } from './init.ts';
import { journalRules } from './journal-rules.ts';
import { journal } from './journal.ts';
import { logs } from './logs.ts';
import { loop } from './loop.ts';
import { notes } from './notes.ts';
import { page } from './page.ts';
import { records } from './records.ts';
import { resolve } from './resolve.ts';
import { review } from './review.ts';
import { servers } from './servers.ts';
import { ties } from './ties.ts';
import { tables } from './tables.ts';
import { expectations } from './expectations.ts';
import { watches } from './watches.ts';
import { writing } from './writing.ts';

const lines = {
  // V8 builds an object with so many keys several times sooner if it has no prototype.
  __proto__: null,
  ...agents,
  ...bot,
  ...changelogs,
  ...cli,
  ...commits,
  ...common,
  ...conditions,
  ...config,
  ...fixes,
  ...github,
  ...init,
  ...journal,
  ...logs,
  ...loop,
  ...notes,
  ...page,
  ...records,
  ...resolve,
  ...review,
  ...check,
  ...decisionRules,
  ...journalRules,
  ...servers,
  ...ties,
  ...tables,
  ...watches,
  ...expectations,
  ...writing,
};

/** The catalogue that all others follow: it gives each message its id and the types of its values. */
export const en: Omit<typeof lines, '__proto__'> = lines;
