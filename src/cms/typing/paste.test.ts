import { pastedMarkdown } from './paste';

const wordItem = (level: number, marker: string, words: string): string =>
  `<p class=MsoListParagraph style='text-indent:-18pt;mso-list:l0 level${level} lfo1'><![if !supportLists]><span
style='font-family:Symbol'><span style='mso-list:Ignore'>${marker}<span>&nbsp;&nbsp; </span></span></span><![endif]>${words}<o:p></o:p></p>\n`;

test('Word’s headings, lists and tables are kept, and its clutter is not', () => {
  const html = `<html><head><style>p{margin:0}</style></head><body><!--StartFragment-->
<h1>Scope<o:p></o:p></h1>
<p class=MsoNormal>A <b>firm </b>and <u>plain</u>&nbsp;<a href="https://a.test/">link</a>.<img src="file:///C:/clip.png"></p>
<p class=MsoNormal><o:p>&nbsp;</o:p></p>
${wordItem(1, '·', 'Gate')}${wordItem(2, '1.', 'Hinge')}${wordItem(2, '2.', 'Bolt')}${wordItem(1, '·', 'Wall')}
<h2>Risks</h2>
<table><tr><td><p>Where</p></td><td><p>Risk</p></td></tr><tr><td><p>a|b</p><p>c</p></td><td></td></tr></table>
<!--EndFragment--></body></html>`;
  expect(pastedMarkdown(html)).toBe(`## Scope

A **firm** and plain [link](https://a.test/).

- Gate
  1. Hinge
  2. Bolt
- Wall

### Risks

| Where | Risk |
| - | - |
| a\\|b c | |`);
});

test('Google Docs’ styles become Markdown’s, and the whole is not bold', () => {
  const span = (words: string, style = 'font-weight:400'): string =>
    `<span style="font-size:11pt;${style};white-space:pre-wrap">${words}</span>`;
  const html = `<meta charset="utf-8"><b style="font-weight:normal;" id="docs-internal-guid-1">
<h2 dir="ltr">${span('Plan', 'font-weight:700')}</h2>
<p dir="ltr">${span('Go ')}${span('now', 'font-weight:700')}${span(' or ')}${span('never', 'font-style:italic')}</p><br>
<ul><li><p>${span('One')}</p></li><ul><li><p>${span('Inner')}</p></li></ul><li><p>${span('Two')}</p></li></ul></b><br>`;
  expect(pastedMarkdown(html)).toBe('## Plan\n\nGo **now** or *never*\n\n- One\n  - Inner\n- Two');
});

test('words that look like markup stay words, and a shared value stays one', () => {
  expect(pastedMarkdown('<p>2*3*4 &lt;script&gt; ${company}</p><script>a()</script>')).toBe(
    '2\\*3\\*4 \\<script> ${company}',
  );
});

test.each(['', '<div><span style="color:red">## Typed</span></div>', '<p> </p>'])(
  '%j is left to be pasted as plain text',
  (html) => expect(pastedMarkdown(html)).toBeUndefined(),
);
