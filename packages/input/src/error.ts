/** Bad input from a user, a file or a remote. The message names the cause. */
export class InputError extends Error {}
