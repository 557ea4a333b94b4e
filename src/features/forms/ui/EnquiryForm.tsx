import { FORM_ERROR } from 'final-form';
import {
  useCallback,
  useEffect,
  useRef,
  useState,
  type FormEvent,
  type ReactElement,
  type ReactNode,
} from 'react';
import { Form, useForm, type FormRenderProps } from 'react-final-form';
import { stack, wrap } from '../../../design/theme/layout';
import { quiet, screenReadersOnly, small, textLink } from '../../../design/theme/text';
import { media, space } from '../../../design/theme/tokens';
import { button } from '../../../design/ui/Button';
import { useTakeover } from '../../../design/ui/use-takeover';
import type { FormCopy } from '../copy';
import {
  honeypotField,
  validateEnquiry,
  type FieldErrors,
  type FormValues,
  type Submission,
} from '../rules';
import { storageKey } from '../storage-key';
import { Fields } from './Fields';

interface Props {
  copy: FormCopy;
  send?: (values: FormValues) => Promise<Submission>;
  /** Called on each submit, valid or not. */
  onAttempt?: () => void;
  initialValues?: FormValues;
  /** The server's messages, on the page that answers a form sent without scripts. */
  initialErrors?: FieldErrors;
  /** Disables the button until scripts run, when there is no server to take a plain post. */
  waiting?: boolean;
  children?: ReactNode;
}

type FormApi = FormRenderProps<FormValues>['form'];

const roomToRead = { textarea: { minBlockSize: space(80) } };
const isLong = (message = ''): boolean => message.length > 400 || message.split('\n').length > 5;

const controlOf = (element: HTMLFormElement, name: string) =>
  element.elements.namedItem(name) as HTMLInputElement;

// Picks up text that React never saw: typed before hydration, or autofilled without an event.
function adoptTyped(element: HTMLFormElement, form: FormApi, { fields }: FormCopy): void {
  const typed = [...fields.map(({ name }) => name), honeypotField].map((name) => {
    const { type, checked, value } = controlOf(element, name);
    return [name, type === 'checkbox' && !checked ? '' : value] as const;
  });
  form.batch(() => {
    for (const [name, value] of typed) form.change(name, value || undefined);
  });
}

function FormBody(props: Props & FormRenderProps<FormValues>): ReactElement {
  const { copy, initialErrors = {}, waiting, form, submitting = false } = props;
  const { tab, campaign } = props.values;
  const [attempted, setAttempted] = useState(false);
  const errors = attempted ? { ...props.submitErrors, ...props.errors } : initialErrors;

  const own = useRef<HTMLFormElement>(null);
  const api = useForm<FormValues>();
  const [, setAdopted] = useState(false);
  useTakeover(() => {
    if (own.current) adoptTyped(own.current, api, copy);
    // Renders at once, or React would put its empty values back at the next key.
    setAdopted(true);
  }, [api, copy]);

  // A disabled button loses the focus, so restore it for keyboard users after sending.
  const sendButton = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    const element = sendButton.current;
    if (!submitting) return;
    return () => {
      if (document.activeElement === document.body) element?.focus({ preventScroll: true });
    };
  }, [submitting]);

  async function submit(event: FormEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    if (form.getState().submitting) return;
    const element = event.currentTarget;
    adoptTyped(element, form, copy);
    setAttempted(true);
    props.onAttempt?.();
    await form.submit();

    const { submitSucceeded, hasValidationErrors, errors, submitErrors } = form.getState();
    if (submitSucceeded && !hasValidationErrors) {
      setAttempted(false);
      form.restart({});
    }
    const firstBad = copy.fields.find(({ name }) => errors?.[name] ?? submitErrors?.[name]);
    if (firstBad) controlOf(element, firstBad.name).focus();
  }

  return (
    <form
      ref={own}
      method="post"
      action={`${copy.endpoint}#${copy.id}`}
      noValidate
      data-kept-as={storageKey('enquiry', copy)}
      data-restores={copy.name ? 'enquiry' : 'enquiry brief service'}
      aria-label={copy.heading}
      onSubmit={submit}
      css={[stack(7), isLong(props.values.message) && roomToRead]}
    >
      {Object.entries({ page: copy.page, tab, campaign }).map(
        ([name, value]) => value && <input key={name} type="hidden" name={name} value={value} />,
      )}
      <Fields copy={copy} errors={errors} readOnly={submitting} />
      <div css={[wrap(0), { gap: space(4, 8) }]}>
        <button
          ref={sendButton}
          id={`${copy.id}-send`}
          type="submit"
          disabled={submitting || waiting}
          css={[
            button.primary,
            {
              inlineSize: '100%',
              scrollMarginBlockEnd: space(4),
              [media.tablet]: { inlineSize: 'auto', minInlineSize: space(48) },
            },
          ]}
        >
          {submitting ? copy.sending : copy.submit}
        </button>
        <p css={[small, quiet]}>{copy.requiredNote}</p>
      </div>
      <p css={[small, quiet, wrap(0), { gap: space(1, 3) }]}>
        {copy.smallPrint}
        {/* In a new tab, so that reading them does not cost the visitor their message. */}
        {copy.smallPrintLinks.map(({ label, link }, index) => (
          <a key={index} href={link} target="_blank" rel="noreferrer" css={textLink}>
            {label}
            <span css={screenReadersOnly}> {copy.newTab}</span>
          </a>
        ))}
      </p>
      {props.children}
    </form>
  );
}

export function EnquiryForm(props: Props): ReactElement {
  const { copy, send, initialValues } = props;
  const validate = useCallback((values: FormValues) => validateEnquiry(values, copy), [copy]);

  // Final Form takes any errors as a failure, and none as success.
  async function onSubmit(values: FormValues): Promise<object | undefined> {
    const submission = await send?.(values);
    if (submission?.status === 'sent') return undefined;
    return submission?.status === 'invalid' ? submission.fields : { [FORM_ERROR]: 'failed' };
  }

  return (
    <Form<FormValues> onSubmit={onSubmit} validate={validate} initialValues={initialValues}>
      {(state) => <FormBody {...state} {...props} />}
    </Form>
  );
}
