import { X } from 'lucide';
import { useState, type ReactElement, type ReactNode } from 'react';
import { drawings } from '../../../content/drawings';
import { iconMarkup, type IconName } from '../../../content/drawings/icons';
import type { DrawingName } from '../../../content/drawings/names';
import { describeField, type SpecOf } from '../../../content/schema/describe';
import { drawing, icon } from '../../../content/schema/fields';
import { LineDrawing } from '../../../design/ui/LineDrawing';
import { inWords } from '../../files';
import { useEditing, type FieldProps } from '../form/editing';
import { textOf } from '../form/paths';
import { IconButton } from '../IconButton';
import { Picker } from '../pickers/Picker';
import { Frame } from './Frame';

type Props = FieldProps<SpecOf<'choice'>>;
type Picture = (name: string) => ReactNode;

const iconPicture: Picture = (name) => (
  <svg
    className="site-icon"
    viewBox="0 0 24 24"
    aria-hidden
    dangerouslySetInnerHTML={{ __html: iconMarkup(name as IconName) }}
  />
);

const drawingPicture: Picture = (name) => (
  <span className="site-drawing" data-surface="ink">
    <LineDrawing art={drawings[name as DrawingName].art} />
  </span>
);

const nounOf = (schema: typeof icon | typeof drawing): string =>
  (describeField(schema) as SpecOf<'choice'>).noun;

const pictures = new Map([
  [nounOf(icon), iconPicture],
  [nounOf(drawing), drawingPicture],
]);

function PicturedChoice({ picture, ...field }: Props & { picture: Picture }): ReactElement {
  const { at, spec } = field;
  const { set } = useEditing();
  const [picking, setPicking] = useState(false);
  const chosen = spec.options.find((option) => option === field.value);
  return (
    <Frame {...field}>
      {(attributes) => (
        <div className="chosen">
          <button
            {...attributes}
            type="button"
            aria-label={`${spec.label}: ${chosen ? inWords(chosen) : `choose ${spec.noun}`}`}
            onClick={() => setPicking(true)}
          >
            {chosen && picture(chosen)}
            {chosen ? inWords(chosen) : `Choose ${spec.noun}`}
          </button>
          {chosen && (
            <IconButton icon={X} label={`Remove ${spec.label}`} onClick={() => set(at, '')} />
          )}
          {picking && (
            <Picker
              heading={`Choose ${spec.noun}`}
              layout="tiles"
              current={chosen}
              options={spec.options.map((value) => ({
                value,
                name: inWords(value),
                picture: picture(value),
              }))}
              onClose={(value) => {
                setPicking(false);
                if (value) set(at, value);
              }}
            />
          )}
        </div>
      )}
    </Frame>
  );
}

export function ChoiceField(field: Props): ReactElement {
  const { at, spec, value } = field;
  const { set } = useEditing();
  const picture = pictures.get(spec.noun);
  if (picture) return <PicturedChoice {...field} picture={picture} />;
  return (
    <Frame {...field}>
      {(attributes) => (
        <select
          {...attributes}
          value={textOf(value)}
          onChange={({ target }) => set(at, target.value)}
        >
          <option value="">{spec.required ? `Choose ${spec.noun}` : 'Not set'}</option>
          {spec.options.map((option) => (
            <option key={option} value={option}>
              {option.replace(/^./, (first) => first.toUpperCase())}
            </option>
          ))}
        </select>
      )}
    </Frame>
  );
}
