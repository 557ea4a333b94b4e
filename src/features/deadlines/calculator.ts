// Everything that needs the date library. The page lazy-loads this module.
export { readMoment, textIn } from './moment';
export { phrasesFor } from './phrases';
export { Conflicts } from './ui/Conflicts';
export { RegimeFields } from './ui/RegimeFields';
export { Results } from './ui/Results';
export { Twice } from './ui/Twice';
export { TypedOver } from './ui/TypedOver';
