import type { RenderOptions } from "../../puzzle/glossary";
import { byId } from "../elements";

export function sheetChoices(): RenderOptions {
  return { ...Object.fromEntries(new FormData(byId<HTMLFormElement>("sheet-choices"))), baseUrl: location.origin };
}
