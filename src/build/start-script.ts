import { createHash } from 'node:crypto';
import { lateLabelFace } from '../theme/fonts';

/** What differs between pages and builds. It travels as JSON, which the policy need not hash. */
export interface Startup {
  path: string;
  hash: string;
  scripts: string[];
}

/**
 * The site's one inline script. It starts Gatsby once the page has been painted in its own fonts,
 * so that nothing competes with the first view. Until then every link, the menu and the forms work
 * as plain HTML. The timer covers a frame that reports no paint. The label face is added only
 * once it has arrived, which costs one layout of the page where a CSS switch would cost two.
 */
export const startScript: string = `
Promise.all([document.fonts.ready,new Promise(painted=>{
setTimeout(painted,1000);
new PerformanceObserver(painted).observe({type:'paint',buffered:true})
})]).then(()=>requestAnimationFrame(()=>setTimeout(()=>{
const{path,hash,scripts}=JSON.parse(document.getElementById('startup').text);
window.pagePath=path;
window.___webpackCompilationHash=hash;
const faces=${JSON.stringify(lateLabelFace.files)}.map(([url,unicodeRange])=>
new FontFace('${lateLabelFace.family}','url('+url+')',{unicodeRange,display:'swap'}));
faces[0].load().then(()=>faces.forEach(face=>document.fonts.add(face)),()=>{});
for(const src of scripts)document.head.append(Object.assign(document.createElement('script'),{src}))
})))`.replaceAll('\n', '');

export const startScriptHash = `sha256-${createHash('sha256').update(startScript).digest('base64')}`;
