import { css } from '@emotion/react';
import type { ReactElement } from 'react';
import type { ViewOf } from '../../content/compose/view';
import { row, stack } from '../theme/layout';
import { label, quiet, small } from '../theme/text';
import { brief, color, fluid, radius, space } from '../theme/tokens';
import { useChrome } from '../ui/chrome';
import { Arrow } from '../ui/Icon';
import { Picture } from '../ui/Picture';
import { Frame } from './Frame';

const screen = css({
  display: 'block',
  inlineSize: '100%',
  blockSize: 'auto',
  borderRadius: radius,
  overflow: 'hidden',
  img: { inlineSize: '100%' },
});

const caption = css(row(4), small, {
  justifyContent: 'space-between',
  flexWrap: 'wrap',
  rowGap: 0,
});

const play = css({
  position: 'absolute',
  inset: 0,
  margin: 'auto',
  inlineSize: fluid(16, 24),
  blockSize: fluid(16, 24),
  borderRadius: '50%',
  background: color.accent,
  fill: color.surface,
  boxShadow: `0 0 0 ${space(2)} color-mix(in srgb, ${color.accent} 25%, transparent)`,
  transition: `scale ${brief}`,
  'a:hover &': { scale: '1.08' },
});

const hosts: Record<string, string> = {
  'youtube.com': 'YouTube',
  'youtu.be': 'YouTube',
  'vimeo.com': 'Vimeo',
};

function hostOf(link: string): string {
  const host = /^https:\/\/(?:(?:www|m|player)\.)?([^/?#]+)/.exec(link)?.[1] ?? '';
  return hosts[host] ?? host;
}

/** Another site's player would set cookies and track the visitor, so this is only a link to it. */
function Poster({ title, poster, link = '' }: ViewOf<'video'>): ReactElement {
  return (
    <a href={link} css={stack(4)}>
      <span data-surface="ink" css={[screen, { position: 'relative' }]}>
        <Picture picture={poster} sizes="(min-width:64em) 56rem, 100vw" />
        <svg viewBox="0 0 24 24" aria-hidden css={play}>
          <path d="M10 8v8l6.5-4z" />
        </svg>
      </span>
      <span css={caption}>
        {title}
        <span css={[row(2), label]}>
          <bdi>{hostOf(link)}</bdi>
          <Arrow />
        </span>
      </span>
    </a>
  );
}

function Player({ title, poster, file, captions = [] }: ViewOf<'video'>): ReactElement {
  const { locale } = useChrome();
  const shown = captions.find(({ code }) => locale.startsWith(code)) ?? captions[0];
  const nameOf = (code: string): string | undefined =>
    /^[a-z]{2}$/.test(code) ? new Intl.DisplayNames(code, { type: 'language' }).of(code) : code;
  const { src, width, height } = poster;
  return (
    <figure css={stack(4)}>
      {/* eslint-disable-next-line jsx-a11y/media-has-caption -- the content check asks for them */}
      <video
        controls
        playsInline
        preload="none"
        src={file?.src}
        poster={src}
        aria-label={title}
        {...{ width, height }}
        css={screen}
      >
        {captions.map((track) => (
          <track
            key={track.code}
            kind="captions"
            src={track.file.src}
            srcLang={track.code}
            label={nameOf(track.code)}
            default={track === shown}
          />
        ))}
      </video>
      <figcaption css={[caption, quiet]}>{title}</figcaption>
    </figure>
  );
}

export function Video(section: ViewOf<'video'>): ReactElement {
  const Shown = section.file ? Player : Poster;
  return (
    <Frame section={section} split={!!section.heading}>
      <div css={{ inlineSize: '100%', maxInlineSize: '56rem', marginInline: 'auto' }}>
        <Shown {...section} />
      </div>
    </Frame>
  );
}
