import { spellingOf } from './words';

const english = `a about am an and any anyone are as at be been being but by can cant could did do does
  doing dont find for from get getting got had has have how i if im in into is it its ive just
  looking me much must my need needed needs of on or our ours out please should so some someone
  that the their them there these they think this to up us want wanted was we were weve what whats when
  where which who why will with would you your yours`;

const arabic = `أبغى أبي أحتاج أريد إذا إلى أن أنا أو أي أين بعد تم ذلك شو على عن عند عندكم عندنا في قد
  كم كيف لا لدى لديكم لدينا لقد لكم لنا لي ما ماذا متى مع معكم معنا من نبغى نبي نحتاج نحن نريد نعتقد هذا هذه هل هو هي و
  يجب يمكن يمكنكم يمكنني`;

const filler = new Set(`${english} ${arabic}`.split(/\s+/).map(spellingOf));

/** Whether this is a stop word, which says nothing about a query's subject. */
export const isFiller = (word: string): boolean => filler.has(spellingOf(word));
