// The plugins in .storybook/plugins make these modules.

declare module '*?story' {
  const story: import('@storybook/react-vite').StoryObj;
  export default story;
}

declare module 'virtual:tables' {
  const tables: Record<keyof import('./tables/tables').Tables, import('./tables/field').Field[]>;
  export default tables;
}
