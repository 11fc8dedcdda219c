import type { Call } from '../../model/call.ts';
import type { Content } from '../../model/content.ts';
import { hasCode } from '../../model/error.ts';
import type { ContentLink } from '../../model/link.ts';
import type { Service } from '../../service/api/index.ts';
import { type Files, Folder } from './folder.ts';
import { ListExport } from './list-export.ts';
import { safeName, tagOf } from './names.ts';
import { type Exportable, isSingle, planList } from './plan.ts';
import { Report } from './report.ts';
import { Saver } from './saver.ts';

interface ExportOptions {
  files: Files;
  comments: boolean;
}

const gone = {
  en: "It is gone from Zhihu, so this is the library's copy.",
  zh: '该内容已从知乎消失，导出的是本地库中的副本。',
};

async function readOrRescue(zhihu: Service, link: ContentLink, call: Call): Promise<Content> {
  try {
    return await zhihu.content({ link }, call);
  } catch (error) {
    const kept = hasCode(error, 'NOT_FOUND') && (await zhihu.kept({ link }, call)).content;
    if (!kept) throw error;
    return { ...kept, notice: gone };
  }
}

/** Saves one item as a file, or a list as a folder. Once a list is under way, what stops it is in the report. */
export async function exportLink(
  zhihu: Service,
  link: Exportable,
  { files, comments }: ExportOptions,
  callerCall: Call,
): Promise<Report> {
  const call = { ...callerCall, background: true };
  const root = new Folder(files);
  const report = new Report();

  if (isSingle(link)) {
    const content = await readOrRescue(zhihu, link, call);
    const saved = await new Saver(zhihu, root, comments, call).save(link, content);
    report.add(saved);
    report.note(content.notice);
    report.path = saved.path;
    return report;
  }

  const plan = await planList(zhihu, link, call);
  const name = await root.find((name) => name.endsWith(tagOf(plan.key)));
  const folder = root.child(name ?? safeName(plan.title, plan.key));
  report.path = folder.path;
  await new ListExport(zhihu, folder, comments, report, call)
    .run(plan)
    .catch((error: unknown) => (report.stoppedBy = error));
  return report;
}
