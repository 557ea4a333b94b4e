import type { ReactElement } from 'react';
import { useState } from 'react';
import type { Choices } from '../config/fields';
import type { Editor } from '../editor';
import { useSavedSite } from '../site/saved';
import { choicesIn, type Option } from './choices';

interface MenuProps {
  label: string;
  options: Option[];
  onPick: (option: Option) => void;
}

/** A list that acts when something is chosen, and then shows its label again. */
export function Menu({ label, options, onPick }: MenuProps): ReactElement {
  // Hundreds of options are drawn only once the list is reached for.
  const [isWanted, setWanted] = useState(false);
  const want = (): void => setWanted(true);
  return (
    <select
      className="site-menu"
      aria-label={label}
      value=""
      onFocus={want}
      onPointerEnter={want}
      onPointerDown={want}
      onChange={({ target }) => onPick(options[target.selectedIndex - 1] as Option)}
    >
      <option value="">{label}</option>
      {isWanted &&
        options.map(({ label: name, value }) => (
          <option key={value} value={value}>
            {name}
          </option>
        ))}
    </select>
  );
}

interface Props {
  editor: Editor;
  value?: string;
  forID: string;
  classNameWrapper: string;
  field: { get(key: 'choices'): Choices; get(key: 'label'): string };
  onChange: (value: string) => void;
}

/** A link, a service or a person: typed, or chosen from the site's own. */
export function Picker({
  editor,
  value = '',
  forID,
  classNameWrapper,
  field,
  onChange,
}: Props): ReactElement {
  const site = useSavedSite(editor.saved);
  // Sveltia's value arrives late, and would move the caret.
  const [typed, setTyped] = useState<string>();
  return (
    <div className="site-picker">
      <input
        id={forID}
        className={classNameWrapper}
        aria-label={field.get('label')}
        dir="auto"
        value={typed ?? value}
        onChange={({ target }) => {
          setTyped(target.value);
          onChange(target.value);
        }}
        onBlur={() => setTyped(undefined)}
      />
      <Menu
        label="Choose…"
        options={site ? choicesIn(site)[field.get('choices')] : []}
        onPick={(option) => onChange(option.value)}
      />
    </div>
  );
}
