import { concealCommand, concealOutput, hiddenInVariables } from '../../core/secrets/conceal.ts';
import type { Surroundings } from '../../core/secrets/harmless.ts';
import { maskOf } from '../../core/secrets/mask.ts';
import { spellCommand } from '../../core/worklog/runs.ts';
import { isOnPath } from '../../repo/command.ts';
import type { Repo } from '../../repo/git.ts';
import { dotEnvVariables, foundInRepository, isFileFrom } from '../../repo/surroundings.ts';
import { storedSecrets } from '../secrets.ts';

export interface Invocation {
  command: string[];
  directory: string;
  env: Record<string, string | undefined>;
}

/** A command as a worklog may have it, and the same for what it prints. */
export async function concealRun(
  repo: Repo,
  { command, directory, env }: Invocation,
): Promise<{ command: string; conceal: (output: string) => Promise<string> }> {
  /** A first reading gathers the questions for git, so that one search answers those that matter. */
  async function informed<Result>(read: (around: Surroundings) => Result, matters: (text: string) => boolean) {
    const asked = new Set<string>();
    const disk = {
      isProgram: (name: string) => /^[\w.-]+$/.test(name) && isOnPath(name),
      isFile: isFileFrom.bind(null, directory),
    };
    read({ ...disk, isInRepository: (text) => !asked.add(text) });
    const found = await foundInRepository(repo, [...asked].filter(matters));
    return read({ ...disk, isInRepository: (text) => found.has(text) });
  }

  const maskStored = maskOf((await storedSecrets(repo)).map(({ value }) => value));
  const { shown, hidden } = await informed(
    (around) => concealCommand(command, around),
    () => true,
  );
  return {
    command: maskStored(spellCommand(maskStored(shown))),
    async conceal(output) {
      const variables = [...Object.entries(env), ...dotEnvVariables([directory, repo.root])];
      const inVariables = await informed(
        (around) => hiddenInVariables(variables, around),
        (text) => output.includes(text),
      );
      return maskStored(concealOutput(output, [...hidden, ...inVariables]));
    },
  };
}
