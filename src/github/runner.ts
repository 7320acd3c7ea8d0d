import * as core from '@actions/core';
import { errorMessage } from '../core/messages/errors.ts';
import type { Say } from '../core/messages/say.ts';
import type { Annotation } from '../render/annotations.ts';
import { printable, printableLine, toJson } from '../render/printable.ts';
import { writeScratchFile } from '../repo/scratch.ts';

/** What the Action gets from, and says to, the job that it runs in. Any text is safe to hand over. */
export interface Runner {
  input: (name: string) => string;
  mask: (secret: string) => void;
  log: (text: string) => void;
  annotate: (annotation: Annotation) => void;
  summarise: (markdown: string, say: Say) => Promise<void>;
  /** Sets the counts as outputs, and `report` to the path of a file with the JSON. */
  output: (counts: Record<string, number>, report: object, say: Say) => void;
}

export function actionsRunner(env: NodeJS.ProcessEnv): Runner {
  const log = (text: string) => core.info(printable(text));
  return {
    input: core.getInput,
    mask: core.setSecret,
    log,
    annotate: ({ level, message, title, path, line }) =>
      core[level](printable(message), { title, file: path && printableLine(path), startLine: line }),
    async summarise(markdown, say) {
      await core.summary
        .addRaw(markdown, true)
        .write()
        .catch((error: unknown) => log(say('github.noSummary', { cause: errorMessage(error) })));
    },
    output(counts, report, say) {
      try {
        for (const [name, count] of Object.entries(counts)) core.setOutput(name, count);
        core.setOutput('report', writeScratchFile(env.RUNNER_TEMP, 'report.json', toJson(report)));
      } catch (error) {
        log(say('github.noOutputs', { cause: errorMessage(error) }));
      }
    },
  };
}
