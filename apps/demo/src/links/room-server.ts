/** The room server's address, if the demo was built with one. It may be relative to the page. */
export const ROOM_SERVER: string | undefined = import.meta.env.VITE_SNAKE_SERVER;
