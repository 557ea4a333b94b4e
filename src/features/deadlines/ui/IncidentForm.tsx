import { css } from '@emotion/react';
import { useEffect, useRef, type FormEvent, type ReactElement, type ReactNode } from 'react';
import type { DeadlineData } from '../compose';
import { columns, row, stack, wrap } from '../../../design/theme/layout';
import { quiet, screenReadersOnly, small, textLink } from '../../../design/theme/text';
import { fluid, media, rule, space } from '../../../design/theme/tokens';
import { button } from '../../../design/ui/Button';
import { control, Field } from '../../../design/ui/Field';
import { instantIn, ownZone, type Incident } from '../incident';
import { dateAndTime, readAnswer, writeFields } from './form-fields';
import type { Edits } from './use-edits';
import { RegimeChoices } from './RegimeChoices';
import { asLink } from './styles';
import { ZoneField } from './ZoneField';

const desk = css(columns(media.desktop, '4fr 8fr', `${space(7)} ${fluid(8, 16)}`), {
  paddingBlockStart: fluid(7, 10),
  colorScheme: 'dark',
  gridTemplateRows: 'auto 1fr',
  '@media (scripting:none)': { display: 'none' },
});

const help = css(small, { paddingBlockStart: space(5), borderBlockStart: rule });

interface Props {
  words: DeadlineData;
  incident?: Incident;
  /** The moment of awareness, in the zone that is shown. */
  awareText: string;
  error?: string;
  noRegime: boolean;
  status?: string;
  edits: Edits;
  onSubmit(): void;
  /** Set only while the results, which have their own Forget button, are hidden. */
  onForget?(): void;
  fieldsFor(id: string): ReactNode;
  /** Shown under the date and time. */
  children: ReactNode;
}

export function IncidentForm(props: Props): ReactElement {
  const { words, incident, awareText, error, noRegime, status } = props;
  const { edits, onSubmit, onForget, fieldsFor, children } = props;
  const { form: labels, keeping } = words;
  const form = useRef<HTMLFormElement>(null);
  const isTyping = useRef(false);
  const hadIncident = useRef(false);
  const zone = (): string => incident?.zone ?? ownZone();

  useEffect(() => {
    // Before the first incident, leave the form alone: it may hold text typed before hydration.
    if (form.current && (incident ?? hadIncident.current)) {
      writeFields(form.current, awareText, incident);
    }
    hadIncident.current = Boolean(incident);
  }, [incident, awareText]);

  // The zones and the other times report their own changes.
  function read({ target, currentTarget }: FormEvent<HTMLFormElement>): void {
    const { name, value } = target as HTMLInputElement;
    const regime = name === 'regime' ? value : /^answer-(.*)/.exec(name)?.[1];
    if (regime) edits.enter(`regime:${regime}`, readAnswer(currentTarget, regime));
    if (name === 'title') edits.enter('name', value || null);
    if (name === 'aware') {
      edits.enterAware({ text: value, zone: zone() }, isTyping.current);
      isTyping.current = true;
    }
  }

  return (
    <>
      <form
        ref={form}
        id="incident"
        aria-label={labels.name}
        // Outside a dialog this does nothing, so submitting before hydration sends nothing.
        method="dialog"
        autoComplete="off"
        noValidate
        data-keeps-address
        css={desk}
        onChange={read}
        onSubmit={(event) => {
          event.preventDefault();
          onSubmit();
        }}
      >
        <div css={stack(5)}>
          <ZoneField
            words={labels}
            common={words.commonZones}
            zone={incident?.zone}
            onChoose={edits.chooseZone}
          />
          <Field id="aware" label={labels.aware} error={error}>
            {(tied) => (
              <div css={row(2)}>
                <input
                  {...tied}
                  name="aware"
                  {...dateAndTime}
                  onBlur={() => (isTyping.current = false)}
                  css={[control, { minInlineSize: 0 }]}
                />
                <button
                  type="button"
                  onClick={() => edits.enterAware(instantIn(zone(), Date.now()), false)}
                  css={[button.secondary, { flex: 'none', paddingInline: space(3) }]}
                >
                  {labels.now}
                </button>
              </div>
            )}
          </Field>
          {children}
          <Field id="title" label={words.incidents.name}>
            {(tied) => <input {...tied} name="title" dir="auto" maxLength={80} css={control} />}
          </Field>
        </div>
        <div css={[stack(6), { [media.desktop]: { gridRow: 'span 2' } }]}>
          <RegimeChoices words={words} invalid={noRegime} fieldsFor={fieldsFor} />
          <div css={wrap(4)}>
            <button css={button.primary}>{labels.submit}</button>
            {onForget && (
              <button type="button" onClick={onForget} css={button.secondary}>
                {keeping.forget}
              </button>
            )}
            <p role="status" css={[small, !status && quiet]}>
              {status ?? labels.privacy}
            </p>
            {edits.undo && (
              <button type="button" onClick={edits.undo} css={[asLink, small]}>
                {keeping.undo}
              </button>
            )}
            <p aria-live="polite" css={screenReadersOnly}>
              {error}
            </p>
          </div>
        </div>
        <p css={help}>
          <a href={labels.help.link} css={textLink}>
            {labels.help.label}
          </a>
        </p>
      </form>
      <noscript>{labels.noScripts}</noscript>
    </>
  );
}
