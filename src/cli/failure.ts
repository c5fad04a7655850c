/** The exit status for a command that was given something it cannot use. */
export const BAD_USE = 2;

/** An expected failure, which is reported in one line and without a stack trace. */
export class CommandFailure extends Error {
  constructor(
    message: string,
    readonly exitCode = 1,
  ) {
    super(message);
  }
}
