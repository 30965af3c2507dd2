// Answers requests for the site's files, for `loopscope serve` and for a development server.
import type { IncomingMessage, ServerResponse } from 'node:http';
import sirv from 'sirv';
import { SITE_FOLDER, siteFiles } from './files.ts';

/** The files are listed once, and a request only picks from that list, so no path can lead outside it. */
export function serveSite(): (request: IncomingMessage, response: ServerResponse) => void {
  const files = new Set(siteFiles());
  const send = sirv(SITE_FOLDER, { etag: true, maxAge: 0, extensions: ['html'] });
  return (request, response) => {
    const folder = /^\/([^?]+)/.exec(request.url ?? '')?.[1] ?? '';
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      response.writeHead(405, { Allow: 'GET, HEAD' }).end();
    } else if (files.has(`${folder}/index.html`)) {
      // The page's own links are relative to its folder.
      response.writeHead(302, { Location: `${folder.replace(/.*\//, '')}/` }).end();
    } else {
      // Nothing here is read in parts, and sirv throws on a range that runs backwards.
      delete request.headers.range;
      // So that a page on another local port can load embed.js. The files are the package's, and public.
      response.setHeader('Access-Control-Allow-Origin', '*');
      send(request, response);
    }
  };
}
