tool:
  field: Search this site
  placeholder: A threat, standard or service
  submit: Go to the results
  suggest: Try
  searching: Searching…
  found:
    one: '{count} page found'
    other: '{count} pages found'
  results: Results
  corrected: Showing results for “{query}”.
  ignored: No page has “{query}”, so it was left out.
  keys: The arrow keys move through the list, Enter opens a page and Escape returns to the field.
  more: Show More Results
  nothing:
    status: No pages found
    heading: Nothing here matches “{query}”.
    text: Check the spelling or try fewer words. If that finds nothing, ask us.
    action:
      label: Contact Our Team
      link: /contact
  failed:
    status: Search is unavailable
    heading: The search could not be loaded.
    text: Check your connection and try again, or choose one of the pages below.
    retry: Try Again
    unbuilt: The development server has no search index. Run npm start to build the site and search it.
  noScripts: Search needs JavaScript, which is off in this browser. The main pages are listed below.
synonyms:
  - words: pentest, pen test, pentester, ethical hacking, ethical hacker, white hat, security test, VAPT, hack us, hack our
    means: penetration testing
  - words: vulnerability scan, vulnerability assessment, vuln, security holes, weaknesses, weak spots
    means: penetration testing, vulnerability scanning
  - words: website, web app, webapp, online shop, online store
    means: web application
  - words: mobile app, phone app, iphone app
    means: mobile application, iOS and Android
  - words: wifi, wi-fi
    means: wireless
  - words: attack simulation, simulated attack, simulate an attack, mock attack, real attack, realistic attack, adversary emulation, blue team, TLPT, TIBER, CBEST
    means: red team, adversary simulation
  - words: break in, break into, tailgating, physical security, office security
    means: physical intrusion, tailgating
  - words: scam, fake email, scam email, suspicious email, dodgy email, fishing, spoofing, tricked
    means: phishing
  - words: scam call, fake call, phone scam, voice phishing
    means: vishing
  - words: staff training, employee training, train staff, train employees, train our staff, train my staff, user education, human error
    means: awareness training
  - words: employee, workforce, personnel
    means: staff
  - words: IR, CSIRT, breach response, incident retainer, investigation, investigate
    means: incident response, digital forensics
  - words: hacked, breached, compromised, cyberattack, under attack
    means: incident response, cyber attack
  - words: hacker, cybercriminal
    means: attacker, intruder
  - words: ransom, cryptolocker, lockbit, encrypted files, files encrypted, files locked
    means: ransomware
  - words: virus, trojan, infected
    means: malware
  - words: leak, data leak, data loss, stolen data, data theft
    means: data breach
  - words: BEC, CEO fraud, invoice fraud
    means: business email compromise
  - words: rogue employee, ex-employee, former employee
    means: insider
  - words: urgent, SOS, helpline, right now
    means: emergency, hotline
  - words: certification, certified, certificate, accreditation, GRC, regulatory
    means: compliance audit
  - words: ISMS
    means: ISO 27001
  - words: credit card, card payments, cardholder
    means: PCI DSS
  - words: service organisation controls
    means: SOC 2
  - words: Saudi Central Bank
    means: SAMA
  - words: National Cybersecurity Authority, Essential Cybersecurity Controls
    means: NCA ECC
  - words: price, cost, quote, quotation, how much, fee, budget, estimate, day rate, proposal, RFP
    means: scoping brief, scope an engagement
  - words: which service, which test, what test, help me choose, where to start, right service
    means: which service do I need
  - words: phone number, telephone, email address, get in touch, call you, reach you, talk to, speak to, enquiry, inquiry, sales, appointment, meeting, book a call
    means: contact us
  - words: address, office, location, located, where are you
    means: contact us, headquarters
  - words: job, vacancy, hiring, recruitment, internship, graduate, apply, CV, salary, work for you, work with you, work here, join your team, join the team
    means: careers
  - words: who are you, who we are, who you are, your company, the company, company history, founder, your team, credentials, qualifications
    means: about us
  - words: what do you do, what you offer, what do you offer, offerings
    means: cybersecurity services
  - words: example report, report example, report template, report look like, deliverable
    means: sample report
  - words: report a breach, report a data breach, notify, notification, time limit, how long to report, tell the regulator, ICO
    means: breach deadlines, breach notification
  - words: bank, fintech, finance, insurer, insurance company, building society
    means: financial services
  - words: hospital, clinic, medical, health, doctor, pharma
    means: healthcare
  - words: council, ministry, local authority, defence, public body, gov
    means: government, public sector
  - words: startup, start-up, software company, tech company, software vendor
    means: SaaS
  - words: sector, vertical
    means: industries
  - words: blog, article, latest news, blog post
    means: security insights
  - words: cookies, my data, personal information, delete my data, subject access request, DSAR, tracking
    means: privacy policy
  - words: terms and conditions, T&C, T&Cs, contract, NDA, non-disclosure, legal
    means: terms of service
  - words: cyber security, infosec, information security, IT security
    means: cybersecurity
  - words: 2FA, two-factor, multi-factor
    means: MFA
  - words: DDoS
    means: denial of service
  - words: Amazon Web Services
    means: AWS
  - words: GCP
    means: Google Cloud
  - words: Office 365, O365, M365
    means: Microsoft 365
  - words: KSA, Riyadh, Jeddah
    means: Saudi Arabia
  - words: opening hours, opening times, office hours
    means: contact us
