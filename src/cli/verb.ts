import * as v from 'valibot';

export interface Verb {
  /** One line for `--help`. */
  readonly summary: string;
  /** Throws an error that names the cause if the request is bad. */
  readonly answer: (request: unknown) => object;
}

/** Checks a request against its schema before `answer` sees it. */
export function checked<Schema extends v.GenericSchema>(
  schema: Schema,
  answer: (request: v.InferOutput<Schema>) => object,
): Verb['answer'] {
  return (request) => {
    const result = v.safeParse(schema, request, { abortEarly: true });
    if (!result.success) throw new Error(describe(result.issues[0]));
    return answer(result.output);
  };
}

function describe(issue: v.BaseIssue<unknown>): string {
  const field = v.getDotPath(issue);
  if (field === null) return issue.message;
  return issue.input === undefined ? `"${field}" is missing` : `"${field}": ${issue.message}`;
}
