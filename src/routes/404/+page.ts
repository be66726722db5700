// Hosts serve this page at any address, so it has no router and reads the same everywhere.
export const csr = false;
// Makes the file 404.html, which is where hosts look.
export const trailingSlash = 'never';
