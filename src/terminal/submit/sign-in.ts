// Finds a token for a server: in the environment, from last time, or by asking.
import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { Writable } from "node:stream";
import envPaths from "env-paths";
import writeFileAtomic from "write-file-atomic";
import { usageError } from "../../core/problem.ts";
import { fileError, makeFolder } from "../../host/files.ts";
import { EXIT, warn } from "../io/output.ts";
import { Client } from "./client.ts";

/** One file for each server, so that a token is only ever sent to the server that made it. */
function tokenFile(origin: string): string {
  const folder = process.env.TROVE_CONFIG || envPaths("trovekit", { suffix: "" }).config;
  return join(folder, "tokens", encodeURIComponent(origin));
}

/** Asks on standard error, which leaves standard output to the report. */
export function ask(question: string, { isSecret = false } = {}): Promise<string> {
  const output = isSecret ? new Writable({ write: (_chunk, _encoding, done) => done() }) : process.stderr;
  const lines = createInterface({ input: process.stdin, output, terminal: true, prompt: question });
  if (isSecret) process.stderr.write(question);
  else lines.prompt();
  return new Promise((resolve) => {
    const giveUp = () => {
      process.stderr.write("\n");
      process.exit(EXIT.interrupted);
    };
    lines.once("close", giveUp).once("line", (answer) => {
      lines.off("close", giveUp).close();
      if (isSecret) process.stderr.write("\n");
      resolve(answer);
    });
  });
}

async function askForToken(origin: string, hasSchoolSignIn: boolean, given?: string): Promise<string> {
  if (!process.stdin.isTTY)
    throw usageError(
      `You are not signed in to ${origin}. Run this in a terminal, or put a token in the variable TROVE_TOKEN.`,
    );
  warn(`Sign in to ${origin}.`);
  if (hasSchoolSignIn && !given) warn("If you sign in through your school, leave the login empty.");
  const login = given ?? (await ask("Login: ")).trim();
  if (login === "")
    return (await ask("Make a token on the server's page, and paste it here: ", { isSecret: true })).trim();
  const body = { login, password: await ask("Password: ", { isSecret: true }), remember: true };
  return (await new Client(origin).call("signIn", {}, { body })).token;
}

function keep(path: string, token: string): void {
  try {
    makeFolder(dirname(path));
    writeFileAtomic.sync(path, token, { mode: 0o600 });
  } catch (error) {
    warn(`warning: ${fileError(error, path, "You will have to sign in again next time.").message}`);
  }
}

export async function signIn(origin: string, login?: string): Promise<{ client: Client; name: string }> {
  async function withToken(token?: string) {
    const client = new Client(origin, token?.match(/^[\w.%+/=-]+$/)?.[0]);
    return { client, ...(await client.call("me", {})) };
  }
  const path = tokenFile(origin);
  const given = login === undefined ? process.env.TROVE_TOKEN?.trim() : undefined;
  const kept = login === undefined && existsSync(path) ? readFileSync(path, "utf8").trim() : undefined;
  const known = await withToken(given || kept);
  if (known.user) return { client: known.client, name: known.user.name };
  if (given) throw usageError(`${origin} does not accept the token in TROVE_TOKEN. Make a new one.`);

  const token = await askForToken(origin, known.hasSchoolSignIn, login);
  const { client, user } = await withToken(token);
  if (!user) throw usageError(`${origin} does not accept this token. Make a new one.`);
  keep(path, token);
  return { client, name: user.name };
}
