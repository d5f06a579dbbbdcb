import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import sirv from "sirv";

const HOST = "127.0.0.1";

export interface AppServer {
  readonly url: string;
  close(): Promise<void>;
}

/** Serves the files in `folder`, and nothing else, to this machine only. Port 0 is any free port. */
export async function serveApp(folder: string, port: number): Promise<AppServer> {
  // With `dev`, each request looks at the disk, so the server outlives a new build.
  const serveFile = sirv(folder, {
    dev: true,
    etag: true,
    // An asset's name changes with its content, so the browser need not ask for it twice.
    setHeaders(response, path) {
      if (path.startsWith("/assets/")) response.setHeader("Cache-Control", "max-age=31536000, immutable");
    },
  });
  const server = createServer((request, response) => {
    // The files are small, and sirv throws on a range that ends before it starts.
    delete request.headers.range;
    response.setHeader("X-Content-Type-Options", "nosniff");
    if (request.method === "GET" || request.method === "HEAD") serveFile(request, response);
    else response.writeHead(405, { Allow: "GET, HEAD" }).end();
  });
  await once(server.listen(port, HOST), "listening");
  return {
    url: `http://${HOST}:${(server.address() as AddressInfo).port}/`,
    close: () => new Promise((closed) => server.close(() => closed()).closeAllConnections()),
  };
}
