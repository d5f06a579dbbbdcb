import { type Command, Option } from "commander";
import { examples, onDemand, wholeNumber } from "../io/arguments.ts";

/** Not that of `trove web`: a browser keeps its copy of the app by port, and only this one's has the class screens. */
const DEFAULT_PORT = 8800;

export const portOption = () =>
  new Option("--port <number>", "listen on this port; 0 means any free port")
    .argParser(wholeNumber({ least: 0, most: 65_535 }))
    .default(DEFAULT_PORT);
const jobs = (help: string) =>
  new Option("--jobs <number>", help).argParser(wholeNumber({ least: 1, most: 256 }));
const queue = (help: string) => new Option("--queue <redis-url>", help).env("TROVE_QUEUE");
const folderCommands = () => import("./folder.ts");

export function defineServer(program: Command): void {
  const server = program
    .command("server")
    .description("run the hand-in server for a class")
    .addHelpText(
      "after",
      examples([
        ["trove server start class", "start it, with all its data in the folder class"],
        ["trove server start class --url https://marks.example.org", "the same behind a proxy"],
        ["trove server backup class monday.db", "make a backup while it runs"],
      ]),
    );
  server
    .command("start")
    .description("start the server")
    .argument("<folder>", "where it keeps its data; it is created if it does not exist")
    .addOption(portOption())
    .option("--host <host>", "listen on this address; 0.0.0.0 is all of them", "127.0.0.1")
    .option("--url <public-url>", "the address that users see")
    .addOption(queue("leave the marking to workers, through this Redis"))
    .addOption(
      jobs("mark this many attempts at once here (default: 1.5 for each core, up to 8; none with --queue)"),
    )
    .addOption(
      new Option("--oidc-issuer <url>", "let people sign in through this OpenID Connect provider").env(
        "TROVE_OIDC_ISSUER",
      ),
    )
    .addOption(
      new Option(
        "--oidc-client <id>",
        "the client id at that provider; put its secret in TROVE_OIDC_SECRET",
      ).env("TROVE_OIDC_CLIENT"),
    )
    .action(onDemand(() => import("./start.ts")));
  server
    .command("worker")
    .description("mark for a server that runs with --queue")
    .addOption(queue("the server's Redis").makeOptionMandatory())
    .addOption(jobs("mark this many attempts at once (default: 1.5 for each core, up to 8)"))
    .action(onDemand(() => import("./worker.ts")));
  server
    .command("token")
    .description("print an API token for a teacher, and create the account if it is new")
    .argument("<folder>")
    .argument("<login>")
    .action(async (folder, login) => (await folderCommands()).token(folder, login));
  server
    .command("invite")
    .description("print a one-time link that lets a teacher set a password")
    .argument("<folder>")
    .argument("<login>")
    .option("--url <public-url>", "the server's address", `http://127.0.0.1:${DEFAULT_PORT}`)
    .action(async (folder, login, { url }) => (await folderCommands()).inviteTeacher(folder, login, url));
  server
    .command("backup")
    .description("copy all of a server's data into one file, also while it runs")
    .argument("<folder>")
    .argument("<file>")
    .action(async (folder, file) => (await folderCommands()).backup(folder, file));
  server
    .command("restore")
    .description("make a server's folder from a backup")
    .argument("<file>")
    .argument("<folder>")
    .action(async (file, folder) => (await folderCommands()).restoreFrom(file, folder));
}
