// The inline scripts. The Content Security Policy allows each by its hash.

/**
 * A built page has `data-opening`, which lets its bands out of sight wait to be laid out. Their
 * heights are only guesses, so this ends it at once after Back, a reload or a link to a heading.
 * Otherwise the first scroll, key or five seconds ends it, and what is in view keeps its place.
 */
const endOpening = `{const{dataset}=document.documentElement,[visit]=performance.getEntriesByType('navigation'),
end=()=>{if(!dataset.opening)return;
const seen=document.elementFromPoint(innerWidth/2,innerHeight/2),top=()=>seen?.getBoundingClientRect().top,before=top();
delete dataset.opening;const moved=top()-before;if(moved)scrollBy(0,moved)};
if(visit?.type!='navigate'||visit.name.includes('#'))delete dataset.opening;
setTimeout(end,5000);for(const type of['scroll','keydown','input'])addEventListener(type,end)}`;

/**
 * Fetches the site's script once the page has been painted in its own fonts, so that nothing
 * competes with the first view. The timer covers a tab that is not being painted.
 */
export const scriptLoader = `${endOpening}{const{src}=document.currentScript.dataset;
new Promise(painted=>{setTimeout(painted,1000);new PerformanceObserver(painted).observe({type:'paint',buffered:true})})
.then(()=>document.fonts.ready).then(()=>import(src))}`.replaceAll('\n', '');

/**
 * On a page that starts React, holds each press of a form's button until React runs. A form that
 * can post by itself does so after four seconds, in case React never comes.
 */
export const pressHolder = `{const held=new Set,
mark=({target})=>{const main=target.closest('main');if(main)main.dataset.reached=''},
hold=event=>{const button=event.target.closest('[data-restores] button');if(!button)return;
event.preventDefault();event.stopPropagation();held.add(button);mark(event);
if(button.closest('[method=post]'))setTimeout(release,4000)},
release=async()=>{removeEventListener('click',hold,true);
for(const button of held){held.delete(button);button.click();await new Promise(next=>setTimeout(next))}};
addEventListener('click',hold,true);addEventListener('input',mark);addEventListener('hydrated',release)}`.replaceAll(
  '\n',
  '',
);

// Not URL patterns: to match those, Chromium starts a second script context before the first paint.
const isPage = 'a[href^="/"]:not([href^="/api/"],[href^="/admin"],[href*="."])';

/** A page is fetched as soon as its link is pointed at, pressed or focused. */
export const speculationRules: string = JSON.stringify({
  prefetch: [
    { where: { selector_matches: `${isPage}:is(:hover,:focus)` }, eagerness: 'immediate' },
  ],
});
