// Serves the app: the same build as on a static host, with one tag that tells it of the server.
import { existsSync, readFileSync } from "node:fs";
import type { ServerResponse } from "node:http";
import { join } from "node:path";
import type { FastifyInstance } from "fastify";
import sirv from "sirv";
import { SERVER_META } from "../../classroom/api/common.ts";
import { Refusal } from "../refusal.ts";

export function servePages(app: FastifyInstance, folder: string): void {
  const index = join(folder, "index.html");
  const isBuilt = existsSync(index);
  if (isBuilt) {
    const page = readFileSync(index, "utf8").replace(
      "</head>",
      `<meta name="${SERVER_META}" content="1">\n</head>`,
    );
    for (const path of ["/", "/index.html"])
      app.get(path, (_, reply) =>
        reply.header("cache-control", "no-cache").type("text/html; charset=utf-8").send(page),
      );
  }

  // Names in assets/ hold a hash of the content.
  const setHeaders = (response: ServerResponse, path: string) =>
    response.setHeader(
      "cache-control",
      path.startsWith("/assets/") ? "public, max-age=31536000, immutable" : "no-cache",
    );
  const serveFile = isBuilt ? sirv(folder, { etag: true, extensions: [], setHeaders }) : undefined;
  app.setNotFoundHandler((request, reply) => {
    const missing = () => void reply.send(new Refusal("not-found", "There is nothing at this address."));
    if (!serveFile || (request.method !== "GET" && request.method !== "HEAD")) return missing();
    // sirv throws on a range that ends before it starts.
    delete request.raw.headers.range;
    serveFile(request.raw, reply.raw, missing);
  });
}
