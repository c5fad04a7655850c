/** Where this page is served: the origin, and a proxy's path if there is one. */
export const PAGE_URL = new URL(".", location.href).href;

export const HTTP_URL = `${PAGE_URL}graphql`;
export const SOCKET_URL = HTTP_URL.replace(/^http/, "ws");
