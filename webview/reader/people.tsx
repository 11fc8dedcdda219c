import type { Person } from './messages.ts';

export const Avatar = ({ person: { avatar, name } }: { person: Person }) => (
  <span class="avatar" aria-hidden="true" data-initial={[...name][0]}>
    {avatar && (
      <img
        key={avatar}
        src={avatar}
        alt=""
        loading="lazy"
        referrerpolicy="no-referrer"
        onError={({ currentTarget }) => (currentTarget.hidden = true)}
      />
    )}
  </span>
);

/** Isolated, so that direction marks in a name cannot reorder the words around it. */
export const Name = ({ person: { name, url } }: { person: Person }) => (
  <bdi class="name">{url ? <a href={url}>{name}</a> : name}</bdi>
);

export const Byline = ({ person }: { person: Person }) => (
  <div class="byline">
    <Avatar person={person} />
    <div>
      <Name person={person} />
      {person.headline && <div class="headline">{person.headline}</div>}
    </div>
  </div>
);

export const Facts = ({ facts }: { facts: string[] }) =>
  facts.length > 0 ? <div class="facts">{facts.join(' · ')}</div> : null;
