export * from "../link/language.ts";
