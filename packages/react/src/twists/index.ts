export { allTwists, crates, lantern, layers, mirror } from '@snake/core/twists';
