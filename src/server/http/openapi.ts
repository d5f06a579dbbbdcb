import { toJsonSchema } from "@valibot/to-json-schema";
import type { GenericSchema } from "valibot";
import { version } from "../../../package.json";
import { ApiError } from "../../classroom/api/common.ts";
import { type Access, addressOf, ROUTES, type Route } from "../../classroom/api/routes.ts";

const WHO: Readonly<Record<Access, string>> = {
  anyone: "anyone",
  "signed-in": "anyone who is signed in",
  "any-teacher": "any teacher",
  member: "the class's staff, and its students for open assignments and their own attempts",
  staff: "the class's teachers and assistants",
  teacher: "the class's teachers",
};

const FILE = { type: "string", contentMediaType: "application/octet-stream" };

const formOf = (parts?: readonly string[]) =>
  parts
    ? { type: "object", properties: Object.fromEntries(parts.map((name) => [name, FILE])) }
    : { type: "object", properties: { file: { type: "array", items: FILE } }, required: ["file"] };

function schemaOf(schema: GenericSchema) {
  // Steps such as trimming have no counterpart.
  const { $schema, ...json } = toJsonSchema(schema, { target: "draft-2020-12", errorMode: "ignore" });
  return json;
}

const contentOf = (kind: GenericSchema | string, parts?: readonly string[]) =>
  typeof kind === "string"
    ? { [kind]: kind === "multipart/form-data" ? { schema: formOf(parts) } : {} }
    : { "application/json": { schema: schemaOf(kind) } };

function operationOf(name: string, { at, access, summary, query, body, parts, reply, status }: Route) {
  const inPath = [...at.matchAll(/:(\w+)/g)].map(([, name]) => ({
    name,
    in: "path",
    required: true,
    schema: { type: "string" },
  }));
  const inQuery = Object.entries((query && schemaOf(query).properties) ?? {}).map(([name, schema]) => ({
    name,
    in: "query",
    schema,
  }));
  const success =
    reply === "redirect"
      ? { 302: { description: "Redirect" } }
      : { [status ?? 200]: { description: "Success", content: contentOf(reply) } };
  return {
    operationId: name,
    summary,
    description: `For ${WHO[access]}.`,
    ...(access === "anyone" && { security: [] }),
    parameters: [...inPath, ...inQuery],
    ...(body && { requestBody: { required: true, content: contentOf(body, parts) } }),
    responses: { ...success, default: { $ref: "#/components/responses/error" } },
  };
}

export function openApi(url: string) {
  const paths: Record<string, Record<string, unknown>> = {};
  for (const [name, route] of Object.entries(ROUTES)) {
    const { method, path } = addressOf(route);
    const template = path.replace(/:(\w+)/g, "{$1}");
    paths[template] = { ...paths[template], [method.toLowerCase()]: operationOf(name, route) };
  }
  const cookie = `${url.startsWith("https:") ? "__Secure-" : ""}trovekit.session_token`;
  return {
    openapi: "3.1.0",
    info: { title: "Trovekit's hand-in server", version },
    servers: [{ url }],
    security: [{ token: [] }, { cookie: [] }],
    paths,
    components: {
      securitySchemes: {
        token: { type: "http", scheme: "bearer" },
        cookie: { type: "apiKey", in: "cookie", name: cookie },
      },
      responses: { error: { description: "Why the request was refused", content: contentOf(ApiError) } },
    },
  };
}
