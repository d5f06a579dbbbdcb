import { once } from "node:events";
import { createServer } from "node:http";
import { onTestFinished } from "vitest";
import { NO_MARKERS, startTestServer } from "./support.ts";

/** A server, and a real provider on loopback whose development pages sign in any name. */
export async function serverWithSchool() {
  const { default: Provider } = await import("oidc-provider");
  const listener = createServer().listen(0, "127.0.0.1");
  await once(listener, "listening");
  onTestFinished(() => void listener.close().closeAllConnections());
  const school = {
    issuer: `http://127.0.0.1:${listener.address().port}`,
    clientId: "trove",
    clientSecret: "s3cret-of-the-client",
  };
  // The provider is down while the server starts, which must not turn signing in off for good.
  const down = (_, response) => response.writeHead(503).end();
  listener.on("request", down);
  const server = await startTestServer({ markers: NO_MARKERS, school });
  onTestFinished(server.close);
  const provider = new Provider(school.issuer, {
    clients: [
      {
        client_id: "trove",
        client_secret: school.clientSecret,
        redirect_uris: [`${server.url}/api/auth/callback/school`],
      },
    ],
    claims: { email: ["email", "email_verified"], profile: ["name"] },
    cookies: { keys: ["for tests"] },
    ttl: Object.fromEntries(
      ["Interaction", "Session", "Grant", "AccessToken", "IdToken"].map((name) => [name, 600]),
    ),
    findAccount: (_, sub) => ({
      accountId: sub,
      claims: () => ({
        sub,
        name: sub,
        email: `${sub}@school.example`,
        email_verified: sub !== "unverified",
      }),
    }),
  });
  listener.off("request", down).on("request", provider.callback());
  return server;
}
