interface Key {
  key: string;
}

export const config = {
  'config.changed': 'The config changed.',
  'config.changed.hint': 'It takes effect once merged: this check goes by the config of the target branch.',
  'config.at': ({ place, problem }: { place: string; problem: string }) => `${place}: ${problem}`,
  'config.tooLarge': 'The config is larger than 100 KB.',
  'config.tooLarge.hint': 'Use globs instead of long lists.',
  'config.notYaml': ({ cause }: { cause: string }) => `The config is not valid YAML: ${cause}`,
  'config.notYaml.hint': 'Mend the YAML. Indent with spaces, and put a glob that starts with * in quotes.',
  'config.unknownKey': ({ key, nearest }: Key & { nearest: string }) =>
    `The config has an unknown key, "${key}". The nearest known one is "${nearest}".`,
  'config.unknownKey.hint': ({ keys }: { keys: string[] }) => `The keys here are ${keys.join(', ')}.`,

  'config.notKeys': ({ key }: Key) => `${key ? `In the config, "${key}"` : 'The config'} must be keys with values.`,
  'config.notText': ({ key }: Key) => `In the config, "${key}" must be text.`,
  'config.empty': ({ key }: Key) => `In the config, "${key}" must not be empty.`,
  'config.tooLong': ({ key }: Key) => `In the config, "${key}" is too long.`,
  'config.notList': ({ key }: Key) => `In the config, "${key}" must be a list, such as [a, b].`,
  'config.notWhole': ({ key }: Key) => `In the config, "${key}" must be a whole number.`,
  'config.notMonth': ({ key }: Key) => `In the config, "${key}" must be a month, such as 2026-12.`,
  'config.notBoolean': ({ key }: Key) => `In the config, "${key}" must be true or false.`,
  'config.notSource': ({ key }: Key) => `In the config, "${key}" must be a path, a glob, or have a path.`,
  'config.notOwners': ({ key }: Key) => `In the config, "${key}" must map a log to a list of logins.`,
  'config.otherVersion': ({ key }: Key) =>
    `In the config, "${key}" must be 1, the only version that this Tinjau reads.`,
  'config.tooSmall': ({ key, least }: Key & { least: number }) => `In the config, "${key}" must be ${least} or more.`,
  'config.notOneOf': ({ key, choices }: Key & { choices: string[] }) =>
    `In the config, "${key}" must be ${choices.join(' or ')}.`,
  'config.value.hint': 'Correct the value, or remove the line to get the default.',
};
