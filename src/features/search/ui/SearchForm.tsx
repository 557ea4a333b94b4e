import { css } from '@emotion/react';
import type { FormEvent, ReactElement, RefObject } from 'react';
import type { SearchWords } from '../schema';
import { stack, wrap } from '../../../design/theme/layout';
import { display, label, quiet, small } from '../../../design/theme/text';
import { brief, color, fluid, radius, rule, space } from '../../../design/theme/tokens';
import { control } from '../../../design/ui/Field';
import { Glyph, glyphs } from '../../../design/ui/Icon';
import { longestQuery } from '../found';

const form = css(stack(4), { inlineSize: '100%', '@media (scripting:none)': { display: 'none' } });

const buttonWidth = fluid(13, 18);

const input = css(control, display(5, 7.5, 1.3), {
  display: 'block',
  blockSize: fluid(15, 19),
  // The font sits high on its line, so push it down.
  paddingBlock: '.2em 0',
  paddingInline: `${fluid(4, 6)} ${buttonWidth}`,
  appearance: 'none',
  '::-webkit-search-cancel-button': { display: 'none' },
});

const submit = css({
  position: 'absolute',
  insetBlock: 0,
  insetInlineEnd: 0,
  inlineSize: buttonWidth,
  display: 'grid',
  placeItems: 'center',
  color: color.accent,
});

const suggestion = css(small, {
  padding: space(1.5, 2.5),
  border: rule,
  borderRadius: radius,
  transition: `border-color ${brief}`,
  ':hover': { borderColor: color.accent },
});

interface Props {
  words: SearchWords;
  field: RefObject<HTMLInputElement>;
  /** Empty until there is a query. */
  status: string;
  onType(typed: string): void;
  onSubmit(): void;
}

export function SearchForm({ words, field, status, onType, onSubmit }: Props): ReactElement {
  function stayHere(event: FormEvent): void {
    event.preventDefault();
    onSubmit();
  }
  return (
    <>
      <form role="search" data-keeps-address="" data-restores="q" onSubmit={stayHere} css={form}>
        <div css={{ position: 'relative' }}>
          <input
            ref={field}
            type="search"
            name="q"
            aria-label={words.field}
            placeholder={words.placeholder}
            maxLength={longestQuery}
            autoComplete="off"
            autoCapitalize="none"
            spellCheck={false}
            onInput={({ currentTarget }) => onType(currentTarget.value)}
            css={input}
          />
          <button aria-label={words.submit} css={submit}>
            <Glyph path={glyphs.search} size={26} />
          </button>
        </div>
        <div css={[wrap(0), { minBlockSize: space(10) }]}>
          <p role="status" aria-live="polite" css={label}>
            {status}
          </p>
          {!status && words.suggestions && (
            <p css={wrap(1.5)}>
              <span css={[label, quiet, { marginInlineEnd: space(1) }]}>{words.suggest}</span>
              {words.suggestions.map((q) => (
                <a key={q} href={`?${new URLSearchParams({ q })}`} css={suggestion}>
                  {q}
                </a>
              ))}
            </p>
          )}
        </div>
      </form>
      <noscript>{words.noScripts}</noscript>
    </>
  );
}
