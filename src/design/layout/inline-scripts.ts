// The two inline scripts. The Content Security Policy allows each by its hash.

/**
 * Fetches the site's script once the page has been painted in its own fonts, so that nothing
 * competes with the first view. The timer covers a tab that is not being painted.
 */
export const scriptLoader = `{const{src}=document.currentScript.dataset;
new Promise(painted=>{setTimeout(painted,1000);new PerformanceObserver(painted).observe({type:'paint',buffered:true})})
.then(()=>document.fonts.ready).then(()=>import(src))}`.replaceAll('\n', '');

const isPage = [{ href_matches: '/*' }, { not: { href_matches: ['/api/*', '/admin*', '/*.*'] } }];

/** A page is fetched as soon as its link is pointed at, pressed or focused. */
export const speculationRules: string = JSON.stringify({
  prefetch: [
    { where: { and: [...isPage, { selector_matches: ':hover,:focus' }] }, eagerness: 'immediate' },
  ],
});
