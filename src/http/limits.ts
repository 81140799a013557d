import type { MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { MAX_BODY_BYTES, MAX_URL_BYTES } from "../puzzle/limits";
import { PuzzleError } from "../puzzle/puzzle-error";
import type { Environment } from "./environment";

/** The `period` of the rate limit in wrangler.toml. */
const RATE_PERIOD_SECONDS = 60;

export const limitUrl: MiddlewareHandler = (c, next) => {
  if (c.req.url.length <= MAX_URL_BYTES) return next();
  const advice = "Send the request as a POST instead.";
  throw new PuzzleError("too-large", null, `The URL is over the limit of ${MAX_URL_BYTES / 1024} KB. ${advice}`, 414);
};

export const limitBody = bodyLimit({
  maxSize: MAX_BODY_BYTES,
  onError() {
    const limit = `${MAX_BODY_BYTES / 1024 / 1024} MB`;
    throw new PuzzleError("too-large", null, `The request is over the limit of ${limit}. Send a shorter list or text.`);
  },
});

export const limitRate: MiddlewareHandler<Environment> = async (c, next) => {
  const outcome = await c.env?.RATE_LIMITER?.limit({ key: c.req.header("CF-Connecting-IP") ?? "" });
  if (outcome?.success !== false) return next();
  c.header("Retry-After", String(RATE_PERIOD_SECONDS));
  throw new PuzzleError("rate-limited", null, "Too many requests came from your network. Try again in a minute.");
};
