import { css } from '@emotion/react';
import { useRef, type ReactElement } from 'react';
import type { PageView } from '../../../content/compose/view';
import { Closing } from '../../../design/sections/Closing';
import { Hero } from '../../../design/sections/Hero';
import { Sections } from '../../../design/sections/Sections';
import { columns, container, notPrinted, pile, row, stack } from '../../../design/theme/layout';
import { screenReadersOnly, small, textLink } from '../../../design/theme/text';
import { fluid, media, rule, space } from '../../../design/theme/tokens';
import { Text } from '../../../design/ui/Text';
import { fill } from '../../../lib/fill';
import { handOver } from '../../forms/ui/handover';
import { briefText, clausesOf } from '../brief';
import { isUrgent, recommend } from '../recommend';
import type { ScopeWords } from '../schema';
import { Actions } from './Actions';
import { Questions } from './Questions';
import { Sheet } from './Sheet';
import { useAnswers } from './use-answers';

const desk = css(container, columns(media.desktop, '5fr 6fr', fluid(10, 16)), {
  alignItems: 'start',
  paddingBlock: `${fluid(10, 16)} ${fluid(16, 24)}`,
  '@media (scripting:none)': { display: 'none' },
  // For Safari before 17, which lacks that query. With scripts on, a <noscript> holds no elements.
  'noscript:has(p)+&': { display: 'none' },
});

// On a wide screen the brief overlaps the hero, unless a picture is there. It then sticks beside
// the questions.
const opening = css({ [media.desktop]: { 'h1,h1+p': { maxInlineSize: '43%' } } });
const beside = css(stack(7), {
  [media.desktop]: { position: 'sticky', insetBlockStart: space(20) },
});
const overlapping = css({ [media.desktop]: { marginBlockStart: space(-96) } });

// On a phone the brief is off screen, so its recommendation sticks to the bottom.
const verdict = css(row(4), small, {
  position: 'sticky',
  insetBlockEnd: space(2),
  justifyContent: 'space-between',
  padding: space(1, 4),
  border: rule,
  a: [textLink, { flex: 'none', paddingBlock: space(3) }],
  [media.desktop]: [screenReadersOnly, { a: { display: 'none' } }],
});

const briefAlone = css({
  [media.print]: {
    '&~*,[data-surface=ink]': { display: 'none' },
    '[data-surface=band]>div': { display: 'block', padding: 0, '>*': { margin: 0 } },
  },
});

// The brief has its own letterhead. A plain string, as Emotion does not expand & inside :has().
const withoutChrome = 'div:has(>main)>:is(header,footer){display:none!important}';

export function ScopeMain({ page }: { page: PageView<ScopeWords> }): ReactElement {
  const { featureData: tool, chrome } = page;
  const form = useRef<HTMLFormElement>(null);
  const [answers, read] = useAnswers(form);
  const found = recommend(tool, answers, chrome.locale);
  const clauses = clausesOf(tool, answers, found, chrome.locale);
  const urgent = isUrgent(tool, answers);
  const service = urgent ? undefined : found?.service;
  const message = service ? briefText(tool.brief, service, clauses, chrome.siteUrl) : '';
  const status = service && fill(tool.status, { service: service.title });

  function restart(): void {
    const inputs = form.current?.querySelectorAll('input');
    inputs?.forEach((input) => {
      if (input.type === 'text') input.value = '';
      else input.checked = false;
    });
    read();
    inputs?.[0]?.focus();
  }

  return (
    <>
      <div css={[!page.hero.picture && opening, service && briefAlone]}>
        <Hero hero={page.hero} title={page.title} />
        <div data-surface="band" data-search-ignore>
          <noscript>
            <Text css={[container, { paddingBlock: space(6) }]}>{tool.noScripts}</Text>
          </noscript>
          <div css={desk}>
            <form
              ref={form}
              aria-label={tool.name}
              data-restores="scope"
              onInput={read}
              onSubmit={(event) => event.preventDefault()}
              // In a flex column, WebKit counts each legend's height twice.
              css={[pile(12), notPrinted, { position: 'relative' }]}
            >
              <Questions tool={tool} answers={answers} urgent={urgent} />
              {answers.size > 0 && (
                <button type="button" onClick={restart} css={[textLink, { justifySelf: 'start' }]}>
                  {tool.restart}
                </button>
              )}
              <div data-surface="ink" css={service ? verdict : screenReadersOnly}>
                <p role="status">{urgent ? tool.emergency.heading : status}</p>
                {service && <a href="#brief">{tool.jump}</a>}
              </div>
            </form>
            {service && <style media="print">{withoutChrome}</style>}
            <div css={[beside, !page.hero.picture && overlapping]}>
              <Sheet words={tool.brief} service={found?.service} clauses={clauses} />
              {service && (
                <Actions
                  tool={tool}
                  text={message}
                  onSend={() => handOver({ service: service.formOption, message }, tool.send.link)}
                />
              )}
            </div>
          </div>
        </div>
      </div>
      <Sections sections={page.sections} />
      {page.closing && <Closing {...page.closing} />}
    </>
  );
}
