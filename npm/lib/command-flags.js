// The places of the flags that the command's two threads share.

export const ANSWERED = 0;
export const DEFERRING = 1;
export const INTERRUPTED = 2;
