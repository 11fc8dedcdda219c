/** The page's own requests. */
export async function send(method, url, body) {
  const xsrf = /(?:^|; )_xsrf=([^;]*)/.exec(document.cookie)?.[1] ?? '';
  const reply = await fetch(url, {
    method,
    credentials: 'include',
    headers: {
      'x-zse-96': '2.0_stand-in',
      'content-type': 'application/json',
      'x-xsrftoken': xsrf,
      'x-requested-with': 'fetch',
    },
    body: body && JSON.stringify(body),
  });
  if (!reply.ok) throw new Error(`HTTP ${reply.status}`);
  return reply.json();
}

/** The older, one-step upload. `picture` is a file, or an address for the server to fetch. */
export async function upload(picture) {
  const sent = typeof picture === 'string' ? picture : await asDataUrl(picture);
  return (await send('POST', '/api/v4/uploaded_images', { picture: sent })).src;
}

const asDataUrl = (file) =>
  new Promise((resolve) =>
    Object.assign(new FileReader(), { onload: ({ target }) => resolve(target.result) }).readAsDataURL(file),
  );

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
