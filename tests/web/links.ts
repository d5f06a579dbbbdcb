import { crc32, deflateRawSync } from "node:zlib";

/** Made by Python's zlib from the format in docs/formats.md. They must open for ever, so never edit one. */
export const RELEASED_LINKS = {
  pacman: "1.q1ZKT8xNVbJSKkhMzk3MU9JRKkstKs7Mz1OyMtRRyk0sULKKVtICAaCUloOCCpgG82OB8vllqcVAzUFBSrUA.16324354",
  stones:
    "1.q1ZKT8xNVbJSKi7Jz0stVtJRKkstKs7Mz1OyMtRRSs7PTcrMSywB8810lHITK3zzy4DKrAwNDHSU8iBao_IPrwZqzIXIKBUVFSjVAgA.aad65fb6",
  hunt: "1.HYwxCsMwEAT_smUQh5MixdV-gcFVcCGUwxbIUqKz5cL475Gy1bAwc2K2q4Cx7HGDQZGsPkXw3SBIkQB-GKi4FN8KfnYGq_2AXxiISKkqRDei5jpqFyaDw-sSvG7gE_rdbZZ_0PnsQsOrVlIRbZ2-H8ehDtP1Aw.0c960fb5",
};

export const sealed = (body) => `${body}.${crc32(body).toString(16).padStart(8, "0")}`;

/** A well-formed link to any content, made without the app's code. */
export const linkTo = (content, version = 1) =>
  sealed(`${version}.${deflateRawSync(content).toString("base64url")}`);
