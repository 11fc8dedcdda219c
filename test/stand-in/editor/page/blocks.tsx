import Draft from 'draft-js';

const views = {
  rule: () => <hr />,
  embed: ({ html }) => <div dangerouslySetInnerHTML={{ __html: html }} />,
  table: ({ rows }) => (
    <table border={1}>
      <tbody>
        {rows.map((cells, row) => (
          <tr key={row}>
            {cells.map(([Cell, html], column) => (
              <Cell key={column} dangerouslySetInnerHTML={{ __html: html }} />
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  ),
  picture: ({ src, caption, status }) => (
    <>
      <img src={status === 'fetching' ? 'blob:fetching' : src} style={{ maxWidth: '100%' }} />
      {status && (
        <div className={`Editable-imageUploader-status${status === 'failed' ? ' is-error' : ''}`}>
          {status === 'failed' ? '上传失败' : '上传中'}
        </div>
      )}
      {caption && <figcaption>{caption}</figcaption>}
    </>
  ),
};

function Atomic({ block }) {
  const data = block.getData().toObject();
  return views[data.kind]?.(data) ?? null;
}

export const renderBlock = (block) =>
  block.type === 'atomic' ? { component: Atomic, editable: false } : null;

function Entity({ contentState, entityKey, children }) {
  const { type, data } = contentState.getEntity(entityKey);
  if (type === 'reference') return <sup>{children}</sup>;
  if (type !== 'formula') return <a href={data.href}>{children}</a>;
  return (
    <span className="ztext-math" data-tex={data.tex}>
      {children}
    </span>
  );
}

export const decorator = new Draft.CompositeDecorator([
  {
    strategy: (block, found) => block.findEntityRanges((character) => character.getEntity(), found),
    component: Entity,
  },
]);
