const STATUS_OF_CODE = {
  "invalid-field": 400,
  "unreadable-file": 400,
  "bad-link": 400,
  "effort-not-allowed": 403,
  "not-found": 404,
  "method-not-allowed": 405,
  "too-large": 413,
  impossible: 422,
  "gave-up": 422,
  "rate-limited": 429,
} as const;

export type ErrorCode = keyof typeof STATUS_OF_CODE;

/** A refusal. Its message names the cause and says what to change. */
export class PuzzleError extends Error {
  override readonly name = "PuzzleError";
  readonly code: ErrorCode;
  /** The request field at fault, or null when no single field is. */
  readonly field: string | null;
  /** The HTTP status that the API answers with. */
  readonly status: number;

  constructor(code: ErrorCode, field: string | null, message: string, status: number = STATUS_OF_CODE[code]) {
    super(message);
    this.code = code;
    this.field = field;
    this.status = status;
  }
}
