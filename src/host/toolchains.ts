/// <reference types="vite/types/importMeta.d.ts" />
import { LANGUAGE_IDS, type Language } from "../classroom/languages.ts";
import type { Toolchain } from "./toolchain.ts";

/** The bundler lists the folder, so a new language needs no line here. */
const ALL = Object.values(
  import.meta.glob<Toolchain>("./languages/*.ts", { eager: true, import: "toolchain" }),
);

export const toolchainOf = (language?: Language) =>
  ALL.find(({ languages }) => language !== undefined && languages.includes(language));

/** In the order of the table of languages. */
export const TOOLCHAINS = [...new Set(LANGUAGE_IDS.flatMap((language) => toolchainOf(language) ?? []))];
