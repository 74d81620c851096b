// The plugins in .storybook/plugins make these modules.

declare module '*?story' {
  const story: import('@storybook/react-vite').StoryObj;
  export default story;
}

declare module 'virtual:tables' {
  export const tables: Record<
    keyof import('./tables/tables').Tables,
    import('./tables/field').Field[]
  >;
  /** The comment on each export of `@snake/react`. */
  export const descriptions: Record<string, string>;
}
