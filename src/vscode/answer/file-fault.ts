import { ZhihuError } from '../../model/error.ts';

/** Why a file cannot be sent. `line` counts from 1. */
export class FileFault extends ZhihuError {
  constructor(
    message: string,
    readonly line = 1,
  ) {
    super('INVALID_PARAM', message);
  }
}
