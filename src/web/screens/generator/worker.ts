import { generateLevel } from "../../../games/generate.ts";
import { answerRequests } from "../../platform/worker.ts";

answerRequests(generateLevel);
