header:
  skip: Skip to content
  navigation: Main
  action:
    label: Get Started
    link: /contact
  hotline: Under attack?
  emergency:
    label: What to do in the first hour
    link: /emergency
  search: Search
  menu: Menu
  closeMenu: Close menu
  submenu: More under {name}
footer:
  blurb: ${company}, ${headquarters}.
  mail: Email
  hotline: Incident hotline
  services: Services
  industries: Industries
  company: Company
  tools: Before You Call
  copyright: © ${copyrightYear} ${company}. All rights reserved.
  registration:
    registeredIn: Registered in
    companyNumber: Company number
    registeredOffice: 'Registered office:'
    vatNumber: VAT number
newsletter:
  heading: Stay Updated
  text: Occasional notes on what attackers are doing, and what stopped them.
  label: Email address for updates
  button: Subscribe
  invalid: Please enter a valid email address
  sending: Sending…
  sent: Check your inbox. To subscribe, open the link that we have emailed you.
  repeated: We have already emailed this address a link today, so we have not sent another. Look for it in your inbox and your spam folder.
  limited: That is too many requests for now. Please try again in an hour.
  failed: We could not send your confirmation link. Please try again.
  unavailable: Email subscriptions are not open at the moment.
  feed: Follow our RSS feed
labels:
  breadcrumbs: Breadcrumb
  explore: Explore
  capabilities: Capabilities
  deliverables: Deliverables
  subServices: Within this service
  frameworkServices: What we do
  frameworkIndustries: Who needs it
  impact: 'Impact:'
  Critical: Critical
  High: High
  Medium: Medium
  sample: Sample
  rating: '{stars} out of 5 stars'
  contents: Contents
  updated: Last updated
  offices: Our offices
  map: View on a map
  seeAll: Go to {list}
  table: Table
  printReport: Print or Save as PDF
legalTranslation:
  notice: This is a translation. Where it differs from the English text, the English text governs.
  original: Read the English text
inEnglish:
  card: Read in English
  list: More in English
closing:
  heading: Tell us what you need to protect.
