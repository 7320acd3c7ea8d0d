const code = (value) => `\`${typeof value === 'string' ? value : JSON.stringify(value).replaceAll('","', '", "')}\``;

function rowsOf(table, prefix = '') {
  return Object.entries(table).flatMap(([key, item]) => {
    if (!('form' in item)) return rowsOf(item, `${prefix}${key}.`);
    const choices = item.form.choices ? ` One of ${item.form.choices.map(code).join(', ')}.` : '';
    return `| ${code(prefix + key)} | ${code(item.value)} | ${item.about}${choices} |`;
  });
}

const tableOf = (settings) => ['| Key | Default | Meaning |', '| --- | --- | --- |', ...rowsOf(settings)].join('\n');

/** docs/config.md, from the list of settings that also validates a config. */
export const configPage = (settings, sourceSettings) => `# Config

<!-- Made by \`npm run docs\` from src/core/config/settings.ts. -->

\`.tinjau/config.yml\` is optional, and [\`tinjau init\`](init.md) writes one that fits your repository. A list that you give
replaces the default list. A mistyped key is an error that names the nearest real one. A change to the config takes effect
once it is merged. The file may have 100 KB.

\`\`\`yaml
language: id
review:
  owners: { 'decisions/ads.md': [login] }
rules: { commit-why: error, commit-mood: off }
\`\`\`

\`rules\` sets the level of any [rule](rules.md). The other keys are these, where a dot stands for a level of nesting:

${tableOf(settings)}

An item of \`decisions.logs\` is a glob, or has a \`path\` and any of these keys, for [existing records](existing-records.md):

${tableOf(sourceSettings)}

A _glob_ is a pattern for paths, in which \`*\` stands for any part of a name and \`**\` for any folders. Globs start at the
repository's root, match in any letter case, and match names that start with a dot. A folder stands for all that is in it,
and a glob that starts with \`!\` takes paths out. One with more than five stars in a single name matches nothing.

For completion in an editor, copy [config.schema.json](config.schema.json) beside the config, and start the config with
\`# yaml-language-server: $schema=config.schema.json\`.
`;
