/** A file of src/browser, which .ci/bundle.mjs builds into a string. */
declare module '*?inline' {
  const text: string;
  export default text;
}
