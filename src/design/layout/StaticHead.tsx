import type { ReactElement } from 'react';
import type { OwnFace } from '../../content/fonts/faces';
import { globalStyles } from '../theme/global';
import { preloadedFonts, type PageLanguage } from '../theme/languages';
import { speculationRules } from './inline-scripts';

interface Props {
  language?: PageLanguage;
  /** The page's body, where it is known and cannot change. */
  html?: string;
  fonts?: readonly OwnFace[];
}

/** The head tags that no writer chooses. They are rendered at build time only. */
export function StaticHead({ language, html, fonts }: Props): ReactElement {
  const styles = globalStyles(language, html, fonts);
  return (
    <>
      <link rel="apple-touch-icon" href="/apple-touch-icon.png" />
      <link rel="manifest" href="/manifest.webmanifest" />
      {preloadedFonts(language, fonts).map((url) => (
        <link key={url} rel="preload" href={url} as="font" type="font/woff2" crossOrigin="" />
      ))}
      <style dangerouslySetInnerHTML={{ __html: styles }} />
      <script type="speculationrules" dangerouslySetInnerHTML={{ __html: speculationRules }} />
    </>
  );
}
