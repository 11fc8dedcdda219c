/** The page's own requests. */
export async function send(method, url, body) {
  const xsrf = /(?:^|; )_xsrf=([^;]*)/.exec(document.cookie)?.[1] ?? '';
  const reply = await fetch(url, {
    method,
    credentials: 'include',
    headers: { 'content-type': 'application/json', 'x-xsrftoken': xsrf, 'x-requested-with': 'fetch' },
    body: body && JSON.stringify(body),
  });
  if (!reply.ok) throw new Error(`HTTP ${reply.status}`);
  return reply.json();
}

/** The older, one-step upload. `picture` is a file, or an address for the server to fetch. */
export async function upload(picture) {
  const remote = typeof picture === 'string';
  const url = `/api/v4/uploaded_images${remote ? `?url=${encodeURIComponent(picture)}` : ''}`;
  const reply = await fetch(url, { method: 'POST', body: remote ? undefined : picture });
  if (!reply.ok) throw new Error(`HTTP ${reply.status}`);
  return (await reply.json()).src;
}

export function publish({ questionId, answerId, html, textLength, settings }) {
  return send('POST', '/api/v4/content/publish', {
    action: 'answer',
    data: {
      publish: { traceId: `${Date.now()},${crypto.randomUUID()}` },
      hybrid: { html, textLength },
      draft: { contentId: answerId, isPublished: Boolean(answerId), disabled: 1 },
      extra_info: { question_id: questionId, publisher: 'pc', pc_business_params: JSON.stringify(settings) },
    },
  });
}
