import { ZhihuError } from '../../model/error.ts';
import type { ContentLink } from '../../model/link.ts';
import type { Handlers } from '../api/method.ts';
import type { writingMethods } from '../api/writing.ts';
import type { ServiceContext } from '../context.ts';

export function createWriting(
  context: ServiceContext,
  reads: { forget(link: ContentLink): unknown },
): Handlers<typeof writingMethods> {
  void [context, reads];
  const absent = () => Promise.reject(new ZhihuError('SERVICE_ERROR', 'Writing is not available.'));
  return {
    pull: absent,
    pullDraft: absent,
    previewWrite: absent,
    saveDraft: absent,
    publish: absent,
    submitEdit: absent,
    writeQuota: absent,
    unfinishedWrite: absent,
    backups: absent,
    readBackup: absent,
  };
}
