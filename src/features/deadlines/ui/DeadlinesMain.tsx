import { css } from '@emotion/react';
import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import type { PageView } from '../../../content/compose/view';
import { Closing } from '../../../design/sections/Closing';
import { Hero } from '../../../design/sections/Hero';
import { Sections } from '../../../design/sections/Sections';
import { container, notPrinted } from '../../../design/theme/layout';
import { fluid, space } from '../../../design/theme/tokens';
import { errorText } from '../../../design/ui/Field';
import type { DeadlineData } from '../compose';
import { choicesIn, exportedIn, incidentOf, type Incident } from '../incident';
import type { ParsedTime } from '../moment';
import { focusAnswer } from './focus-answer';
import { typedEarly } from './form-fields';
import { IncidentForm } from './IncidentForm';
import { IncidentTabs } from './IncidentTabs';
import { RulesTable } from './RulesTable';
import { useCalculator } from './use-calculator';
import { useEdits } from './use-edits';
import { useIncidents } from './use-incidents';

// Less space below the hero, so that the form starts on the first screen.
const compact = css({ '>[data-surface]': { paddingBlockEnd: fluid(6, 8) } });

const warning = css(errorText, { ':not(:empty)': { paddingBlockEnd: space(5) } });

const focusAware = (): void => document.getElementById('aware')?.focus();

export function DeadlinesMain({ page }: { page: PageView<DeadlineData> }): ReactElement {
  const words = page.featureData;
  const incidents = useIncidents(typedEarly);
  const { records, record, original, arrivals } = incidents;
  const { calculator, failed, retry } = useCalculator(records.length > 0);
  const say = calculator?.phrasesFor(words, page.chrome.locale);
  const readAware = ({ aware, zone }: Incident): ParsedTime | undefined =>
    calculator?.readMoment(aware, zone, Date.now());

  const incident = record && incidentOf(record);
  const aware = incident && readAware(incident);
  const choices = incident ? choicesIn(incident, words.regimes) : [];
  const asked = Boolean(incident?.asked);
  const edits = useEdits(incidents, aware);
  const onEnter = edits.enter;

  // Focus the results after a submit, and also when a link or a visit opens an incident.
  const [presses, setPresses] = useState(0);
  const answers = calculator ? presses + arrivals : 0;
  useEffect(() => void (answers && focusAnswer()), [answers]);
  const showAnswer = (): void => setPresses(presses + 1);

  function forget(): void {
    edits.forget();
    focusAware();
  }

  const question =
    calculator && say && record && original ? (
      <calculator.TypedOver
        say={say}
        before={incidentOf(original).aware}
        zone={record.zone}
        onAnswer={(isAnother) => {
          edits.settleCopy(isAnother);
          showAnswer();
        }}
      />
    ) : undefined;

  const results = calculator && say && incident && asked && aware?.at && choices.length > 0 && (
    <calculator.Results
      key={incident.id}
      aware={aware.at}
      earlier={exportedIn(incident, words.regimes)}
      onExport={edits.noteExport}
      onForget={forget}
      {...{ say, choices, incident, record, question, onEnter }}
    />
  );

  function fieldsFor(id: string): ReactNode {
    const choice = choices.find(({ regime }) => regime.id === id);
    if (!calculator || !say || !incident || !choice) return null;
    const props = { say, choice, incident, onEnter };
    return <calculator.RegimeFields key={incident.id} aware={aware?.at} {...props} />;
  }

  function awareText({ aware: entry, zone }: Incident): string {
    return entry.zone === zone ? entry.text : (calculator?.textIn(entry, zone) ?? '');
  }

  const lacksRegime = choices.length < Object.keys(incident?.answers ?? {}).length;
  const loading = words.form[failed ? 'failed' : 'loading'];

  return (
    <>
      <div css={[compact, results && notPrinted]}>
        <Hero hero={page.hero} title={page.title} />
      </div>
      <div data-surface="ink" css={[notPrinted, { paddingBlockEnd: fluid(10, 16) }]}>
        <div css={container} data-restores="incident" data-search-ignore>
          <p role="alert" css={warning}>
            {(Boolean(incidents.isDamaged) || lacksRegime) && words.keeping.damaged}
          </p>
          <IncidentTabs
            words={words}
            incidents={records.map(incidentOf)}
            openId={record?.id}
            timeOf={(each) => {
              const due = readAware(each)?.at;
              return due && say?.shortDue({ due, allDay: false });
            }}
            onOpen={(id) => {
              incidents.open(id);
              if (!id) focusAware();
            }}
          />
          <IncidentForm
            {...{ words, incident, edits, fieldsFor }}
            awareText={incident ? awareText(incident) : ''}
            error={asked ? say?.fault(aware) : undefined}
            noRegime={asked && choices.length === 0}
            status={asked && !calculator ? loading : edits.undo && words.keeping.forgotten}
            onSubmit={() => {
              retry();
              edits.ask();
              showAnswer();
            }}
            onForget={incident && !results ? forget : undefined}
          >
            {calculator && say && incident && aware?.twice && (
              <calculator.Twice
                say={say}
                moments={aware.twice}
                later={incident.aware.later}
                onChoose={(later) => onEnter('aware', { ...incident.aware, later })}
              />
            )}
            {question}
          </IncidentForm>
          <p
            aria-live="polite"
            css={[errorText, { ':not(:empty)': { paddingBlockStart: space(5) } }]}
          >
            {incident && !incidents.isKept && words.keeping.notKept}
          </p>
        </div>
      </div>
      {calculator && say && record && (
        <calculator.Conflicts
          {...{ say, record }}
          onChoose={(field, value) => {
            onEnter(field, value);
            showAnswer();
          }}
        />
      )}
      {results}
      <div css={results && notPrinted}>
        <RulesTable words={words} />
      </div>
      <Sections sections={page.sections} />
      {page.closing && <Closing {...page.closing} />}
    </>
  );
}
