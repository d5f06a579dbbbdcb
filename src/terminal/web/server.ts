import { once } from "node:events";
import { createServer, type Server } from "node:http";
import sirv from "sirv";

const HOST = "127.0.0.1";

export interface AppServer {
  readonly url: string;
  close(): Promise<void>;
}

/** Serves the files that are in `folder` now, and nothing else, to this machine only. Port 0 is any free port. */
export async function serveApp(folder: string, port: number): Promise<AppServer> {
  const server = createServer(
    sirv(folder, {
      etag: true,
      setHeaders(response) {
        response.setHeader("Cache-Control", "no-cache");
        response.setHeader("X-Content-Type-Options", "nosniff");
      },
    }),
  );
  await once(server.listen(port, HOST), "listening");
  return {
    url: `http://${HOST}:${portOf(server)}/`,
    async close() {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}

function portOf(server: Server): number | undefined {
  const address = server.address();
  return typeof address === "object" ? address?.port : undefined;
}
