// The address of the playground, as seen from a page of learn/.
export const SITE = new URL('../index.html', location.href).href;
