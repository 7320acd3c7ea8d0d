/** Logs, records and changelogs are prose, or have no extension, unless the config says otherwise. */
const PROSE = /^(?:md|mdx|markdown|mdown|mkd|rst|rest|adoc|asciidoc|asc|txt|text|org|)$/;

/**
 * Whether a file plainly holds no history, so that a hook may pass it without asking git or parsing the config. It errs
 * towards no. `config` is the text of the repository's config.
 */
export function isOrdinarySource(file: string, config: string): boolean {
  const folders = file.toLowerCase().split(/[\\/]/);
  const name = folders.pop() ?? '';
  const extension = /(?<=.)\.([^.]+)$/.exec(name)?.[1] ?? '';
  if (PROSE.test(extension) || folders.includes('.tinjau')) return false;
  // What a changelog ignores is often the source itself, and would make every edit slow.
  const settings = config.toLowerCase().replace(/^( +)ignore:.*(?:\n\1[ -].*)*|#.*/gm, '');
  const named = settings.split(/[\s,'"[\]{}]+/).map((glob) => glob.replace(/^(?:\.|\*\*)?\/|\/[*/]*$/g, ''));
  const folder = `/${folders.join('/')}/`;
  return !named.some(
    (glob) => glob === extension || glob.endsWith(`.${extension}`) || (folder.includes(`/${glob}/`) && glob !== ''),
  );
}
