/** Prettier is large, so it loads when the first source is wanted. */
export async function format(code: string): Promise<string> {
  const [prettier, babel, estree] = await Promise.all([
    import('prettier/standalone'),
    import('prettier/plugins/babel'),
    import('prettier/plugins/estree'),
  ]);
  return prettier.format(code, {
    parser: 'babel',
    plugins: [babel, estree],
    singleQuote: true,
    // The width of the panel beside a story.
    printWidth: 56,
  });
}
