import { graphql } from 'gatsby';

/** Gatsby finds these by itself and offers them to every page query. */
// prettier-ignore
export const fragments = graphql`
  fragment Page on Entry { kind view { ...View } }

  fragment View on PageView { title hero { ...Hero } sections closing { ...Closing } featureData ...Frame }

  fragment Action on Action { label link }

  fragment Hero on Hero {
    eyebrow heading lead badges actions { ...Action } highlights { title description }
    picture { src srcSet width height sources { type srcSet media } alt }
    drawing { art spots { x y anchor } } drawingLabels parent { ...Action } ancestors { ...Action }
  }

  fragment Closing on Closing { heading text actions { ...Action } stats { number label description icon } }

  # What the site puts around a page's own frontmatter.
  fragment Frame on PageView {
    route
    icons { name markup }
    hydration { scripts data }
    head { html { lang dir } title meta { name property content } links { rel hrefLang type href title } structuredData counter { src site } }
    chrome {
      home search apiQuery locale script company siteUrl email disclosures newsletterOpen
      fonts { face script weight files { url range } fallbacks { face sizes } }
      logo { outline src srcSet aspect hasName } banner { text action { ...Action } until }
      palette { ink inkRaised inkQuiet inkAccent inkRule paper band card paperQuiet paperAccent paperRule control }
      languages { code label link } hotline { ...Action } social { ...Action } services { ...Action } industries { ...Action }
      header {
        skip navigation hotline search menu closeMenu submenu action { ...Action } emergency { ...Action }
        links { label link menu { label link menu { ...Action } } }
      }
      footer {
        blurb mail hotline services industries company tools copyright
        companyLinks { ...Action } toolLinks { ...Action } legalLinks { ...Action }
      }
      newsletter { heading text label button invalid sending sent repeated limited failed unavailable feed }
      labels {
        breadcrumbs explore capabilities deliverables subServices frameworkServices frameworkIndustries
        impact Critical High Medium sample rating contents updated offices map seeAll table
        printReport
      }
    }
  }
`;
