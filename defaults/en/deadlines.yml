tool:
  disclaimer: This is not legal advice. Each limit is the latest allowed, and most of these laws also require you to act without undue delay. Confirm your duties with counsel.
  form:
    name: Work out your deadlines
    aware: When you became aware
    now: Now
    zone: Time zone
    zoneHint: Choose it first. Changing it later shows the same moments by other clocks, and moves no deadline.
    ownZone: This device’s time zone
    regimes: Which regimes apply?
    countIn: Count its days by the clocks in
    submit: Show My Deadlines
    privacy: Nothing that you enter leaves this browser.
    help:
      label: Still under attack? What to do in the first hour
      link: /emergency
    noRegime: Tick at least one regime.
    loading: Working out your deadlines…
    failed: The calculator could not be loaded. Check your connection and try again, or use the table of rules below.
    noScripts: The calculator needs JavaScript, which is off in this browser. Every rule is in the table below.
  times:
    missing: Enter a full date and time.
    future: That time is in the future. Check the date and the time zone.
    ancient: That is more than ten years ago. Check the year.
    skipped: That time did not exist in this time zone, because the clocks went forward. Enter a time before or after the change.
    tooEarly: That is before this clock started, on {time}.
    twice: That time occurred twice, because the clocks went back. Which do you mean?
    first: The first, {time}
    second: The second, {time}
  limits:
    promptly: Without undue delay
    businessDays: '{amount} business days'
    awareness: '{period} from becoming aware'
    yearEnd: '{period} from the end of the year in which you became aware'
    event: '{period} from {name}'
    report: '{period} from sending “{name}”'
    capped: The earlier of {first} and {second}. If the first clock starts after the second has run out, only the first counts.
    cutOff: By {time} {zone} on the last day
    only: '{answers}: {limit}'
    otherwise: 'Otherwise: {limit}'
  results:
    heading: Your deadlines
    basis: Counted from {time}. All times are for {zone}, where it is {now}.
    next: Due next
    nothingNext: No fixed deadline lies ahead.
    announced: 'Due next: {report}, {time}.'
    report: '{regime}: {title}'
    passedList: Deadline passed
    ifAssumed: '{report} (on an assumed start: see below)'
    unsettled: Needs a time from you
    enterTime: Enter the time
    faultList: Check these times
    left: '{period} left'
    lastMinute: Less than a minute left
    passed: Passed {period} ago
    justPassed: Passed just now
    endOfDay: End of {date}
    inZone: '{time}, {zone}'
    converted: That is {time}
    cap: The limit of {limit} ends on {time}.
    hoursChart: The first hours and days
    daysChart: The weeks that follow
    now: Now
    gone: Time gone
    ahead: Time left
    unsure: Start assumed
    list: Who must be told, in order
    whom: Tell
    what: What
    condition: If
    limit: Limit
    note: Note
    assumed: This assumes that “{name}” is sent at its deadline, {time}. Send it sooner and this deadline comes sooner too.
    sentField: When “{name}” was actually sent
    markSent: Already sent?
    sent: Sent {time}
    sentLate: Sent {time}, after the deadline
    notes: Before you rely on these dates
    print: Print
  keeping:
    copy: Copy Link
    copied: Link copied. Anyone who has it can see these times.
    notCopied: The link could not be copied. Copy it from the address bar.
    forget: Forget This Incident
    forgotten: The incident is forgotten.
    hint: The incident is kept in this browser and in this page’s address, and never reaches us.
    undo: Undo
    notKept: This browser is not keeping the incident. Copy its link before you leave the page.
    damaged: This link is damaged or out of date, so the incident is missing or incomplete. Ask for the link again, or enter the incident below.
  incidents:
    list: Incidents in this browser
    start: New incident
    name: Name for this incident (optional)
    unnamed: No time yet
    typedOver: You had entered {time}. Are you correcting that time, or is this another incident?
    correction: Correct the Time
    another: Keep Both Incidents
  conflicts:
    heading: Which is right?
    intro: A link or another tab disagrees with this page. Both values are kept until you choose.
    inUse: In use now
    other: From the other copy
    empty: Not entered
    ticked: Applies
    unticked: Does not apply
  calendar:
    button: Download Calendar File
    hint: The file holds every duty on this page, with reminders for each fixed deadline. Keep it out of any calendar that an intruder may be reading.
    file: breach-deadlines
    cancelled: 'No longer applies: {report}'
  table:
    eyebrow: The Rules
    heading: Every clock, with its source
    intro: Hours are elapsed hours, through weekends and clock changes. A month ends on the same date of the next month, or on its last day if there is no such date.
    report: Report and recipient
    limit: Time limit
    source: Source
    checked: Checked {date}
  notCovered: This page does not cover the FCA and PRA, payment services rules, PCI DSS, national laws under NIS2, US state laws, amendments to a Form 8-K, Saudi Arabia’s National Cybersecurity Authority, ADGM’s notices to people and by processors, UAE federal law, Qatar, Bahrain, any other law not listed, or your contracts and insurance.
  regimes:
    - name: UK GDPR
      id: uk-gdpr
      covers: Personal data, United Kingdom
      group: 'UK: data and services'
      question:
        label: Your role under UK GDPR
        answers:
          - label: Controller
            id: controller
          - label: Processor
            id: processor
      rules:
        - title: Report to the regulator
          id: regulator
          whom: The UK data protection regulator (the ICO)
          what: What happened, the kinds and rough numbers of people and records, the likely consequences, what you are doing and whom to contact.
          condition: You are the controller, unless a risk to people is unlikely.
          onlyFor:
            - controller
          limits:
            - amount: 72
              unit: hours
              from: awareness
          note: You may report in phases. A late report must give the reasons for the delay.
          source: UK GDPR, Article 33(1)
          link: https://www.legislation.gov.uk/eur/2016/679/article/33
          checked: '2026-12-29'
        - title: Notice to the people affected
          id: people
          whom: Each person whose data is affected
          what: In plain language, what happened, the likely consequences, what you are doing and whom to contact.
          condition: You are the controller, and a high risk to them is likely.
          onlyFor:
            - controller
          note: Not needed if the data was unreadable or you have removed the high risk. If the effort would be disproportionate, make a public announcement instead.
          source: UK GDPR, Article 34
          link: https://www.legislation.gov.uk/eur/2016/679/article/34
          checked: '2026-12-29'
        - title: Notice to the controller
          id: controller
          whom: Each controller whose data you process
          what: That there has been a breach, with the facts that they need for their own report.
          condition: You are a processor. Your contract may set a fixed limit.
          onlyFor:
            - processor
          source: UK GDPR, Article 33(2)
          link: https://www.legislation.gov.uk/eur/2016/679/article/33
          checked: '2026-12-29'
      basis: A model read copies of the EU text of Articles 33 and 34 and of the UK’s changes to them in SI 2019/419, but no consolidated UK text. The ICO is reported to have become the Information Commission in September 2026.
    - name: UK NIS
      id: uk-nis
      covers: Essential and digital services, UK
      group: 'UK: data and services'
      question:
        label: Your role under UK NIS
        answers:
          - label: Operator of an essential service
            id: operator
          - label: Digital service provider
            id: provider
      rules:
        - title: Operator’s notification
          id: operator
          whom: The competent authority for your sector
          what: In writing, your name and services, when it happened, how long it lasted, its nature and impact, and any likely impact across borders.
          condition: You operate an essential service, and the impact on its continuity is significant.
          onlyFor:
            - operator
          limits:
            - amount: 72
              unit: hours
              from: awareness
          note: If the cause is an incident at a digital service provider on which you rely, you must still report it, without undue delay.
          source: NIS Regulations 2018, regulations 11 and 12(9)
          link: https://www.legislation.gov.uk/uksi/2018/506/regulation/11
          checked: '2026-12-29'
        - title: Provider’s notification
          id: provider
          whom: The competent authority for digital services (the ICO)
          what: In writing, your name and services, when it happened, how long it lasted, its nature and impact, and any likely impact across borders.
          condition: You provide an online marketplace, search engine or cloud service covered by the regulations, and the impact on it is substantial.
          onlyFor:
            - provider
          limits:
            - amount: 72
              unit: hours
              from: awareness
          source: NIS Regulations 2018, regulation 12
          link: https://www.legislation.gov.uk/uksi/2018/506/regulation/12
          checked: '2026-12-29'
      note: A bill would add a first notice within 24 hours. Ask your authority whether it is in force.
      basis: A model read a copy of regulations 11 and 12 as amended. The bill was not confirmed to be in force.
    - name: UK PECR
      id: pecr
      covers: Telecoms and internet providers, UK
      group: 'UK: data and services'
      rules:
        - title: Breach report
          id: regulator
          whom: The UK data protection regulator (the ICO)
          what: What happened, its consequences and what you are doing.
          condition: You provide a public electronic communications service, and personal data in it is breached, however low the risk.
          limits:
            - amount: 72
              unit: hours
              from: awareness
          note: You may report in phases. A late report must give the reasons for the delay.
          source: PECR 2003, regulation 5A(2)
          link: https://www.legislation.gov.uk/uksi/2003/2426/regulation/5A
          checked: '2026-12-29'
        - title: Notice to subscribers and users
          id: users
          whom: Each subscriber or user concerned
          what: What happened, whom to contact and how they can limit the harm.
          condition: Harm to their data or privacy is likely, unless you satisfy the ICO that the data was unreadable.
          source: PECR 2003, regulation 5A(3)
          link: https://www.legislation.gov.uk/uksi/2003/2426/regulation/5A
          checked: '2026-12-29'
      basis: A model read copies of regulation 5A as made in 2011, of section 111 of the Data (Use and Access) Act 2025, which set the 72 hours, and of SI 2025/904, which brought that into force. It did not read the further details that Regulation 611/2013 asks for.
    - name: EU GDPR
      id: eu-gdpr
      covers: Personal data, European Union
      group: 'EU: data and services'
      question:
        label: Your role under EU GDPR
        answers:
          - label: Controller
            id: controller
          - label: Processor
            id: processor
      rules:
        - title: Report to the supervisory authority
          id: authority
          whom: Your supervisory authority or, if you have no EU establishment, that of every member state where affected people live
          what: What happened, the kinds and rough numbers of people and records, the likely consequences, what you are doing and whom to contact.
          condition: You are the controller, unless a risk to people is unlikely.
          onlyFor:
            - controller
          limits:
            - amount: 72
              unit: hours
              from: awareness
          note: You may report in phases. A late report must give the reasons for the delay.
          source: Regulation 2016/679, Article 33(1); EDPB Guidelines 9/2022, paragraph 73
          link: https://eur-lex.europa.eu/eli/reg/2016/679/oj
          checked: '2026-12-29'
        - title: Notice to the people affected
          id: people
          whom: Each person whose data is affected
          what: In plain language, what happened, the likely consequences, what you are doing and whom to contact.
          condition: You are the controller, and a high risk to them is likely.
          onlyFor:
            - controller
          note: Not needed if the data was unreadable or you have removed the high risk. If the effort would be disproportionate, make a public announcement instead.
          source: Regulation 2016/679, Article 34
          link: https://eur-lex.europa.eu/eli/reg/2016/679/oj
          checked: '2026-12-29'
        - title: Notice to the controller
          id: controller
          whom: Each controller whose data you process
          what: That there has been a breach, with the facts that they need for their own report.
          condition: You are a processor. Your contract may set a fixed limit.
          onlyFor:
            - processor
          source: Regulation 2016/679, Article 33(2)
          link: https://eur-lex.europa.eu/eli/reg/2016/679/oj
          checked: '2026-12-29'
      basis: A model read a copy of Articles 33 and 34, and an extract of the guidelines that gives paragraph 73 in full. A limit of 96 hours was only a proposal.
    - name: NIS2
      id: nis2
      covers: Essential and important entities, EU
      group: 'EU: data and services'
      question:
        label: Does it affect trust services that you provide?
        answers:
          - label: No trust service is affected
            id: other
          - label: A trust service is affected
            id: trust
      zones:
        - Europe/Brussels
        - Europe/Athens
        - Europe/Bucharest
        - Europe/Dublin
        - Europe/Helsinki
        - Europe/Lisbon
        - Asia/Nicosia
        - Europe/Riga
        - Europe/Sofia
        - Europe/Tallinn
        - Europe/Vilnius
      rules:
        - title: Early warning
          id: warning
          whom: Your national CSIRT or competent authority
          what: Whether you suspect an unlawful or malicious act, and whether the impact could cross borders.
          condition: 'The incident is significant: it has caused or could cause severe disruption or financial loss to you, or considerable damage to others.'
          limits:
            - amount: 24
              unit: hours
              from: awareness
          source: Directive 2022/2555, Article 23(4)(a)
          link: https://eur-lex.europa.eu/eli/dir/2022/2555/oj
          checked: '2026-12-29'
        - title: Incident notification
          id: notification
          whom: Your national CSIRT or competent authority
          what: A first assessment of severity and impact, with any indicators of compromise.
          condition: The incident is significant.
          limits:
            - amount: 24
              unit: hours
              from: awareness
              onlyFor:
                - trust
            - amount: 72
              unit: hours
              from: awareness
          source: Directive 2022/2555, Article 23(4)(b) and second subparagraph
          link: https://eur-lex.europa.eu/eli/dir/2022/2555/oj
          checked: '2026-12-29'
        - title: Final report
          id: final
          whom: Your national CSIRT or competent authority
          what: A detailed account, the likely root cause, the mitigation and any impact across borders.
          limits:
            - amount: 1
              unit: months
              from: notification
          note: If the incident is still going on, send a progress report then, and the final report within a month of handling it.
          source: Directive 2022/2555, Article 23(4)(d) and (e)
          link: https://eur-lex.europa.eu/eli/dir/2022/2555/oj
          checked: '2026-12-29'
        - title: Notice to service recipients
          id: recipients
          whom: The recipients of your services, where appropriate
          what: That the incident has happened and, if a significant threat may reach them, what they can do about it.
          condition: The incident is significant, and is likely to harm the provision of those services.
          source: Directive 2022/2555, Article 23(1) and (2)
          link: https://eur-lex.europa.eu/eli/dir/2022/2555/oj
          checked: '2026-12-29'
      note: NIS2 applies through national law, which can be stricter. Your authority may also ask for an intermediate report.
      basis: A model read a copy of Article 23(1) to (4), and no national law.
    - name: DORA
      id: dora
      covers: Financial entities, EU
      group: 'EU: finance and products'
      events:
        - name: classing the incident as major
          id: classed
          field: When you classed it as major
          assumed: This assumes that you classed the incident as major the moment you became aware of it, which gives the earliest deadline.
      zones:
        - Europe/Brussels
        - Europe/Athens
        - Europe/Bucharest
        - Europe/Dublin
        - Europe/Helsinki
        - Europe/Lisbon
        - Asia/Nicosia
        - Europe/Riga
        - Europe/Sofia
        - Europe/Tallinn
        - Europe/Vilnius
      rules:
        - title: Initial notification
          id: initial
          whom: Your competent authority
          what: What happened, when and how you found it, why it is major, which member states it affects and whether your continuity plan is in use.
          condition: The ICT incident is classed as major.
          limits:
            - amount: 4
              unit: hours
              from: classed
              cap:
                amount: 24
                unit: hours
          source: Regulation 2025/301, Article 5(1)(a) and 5(2)
          link: https://eur-lex.europa.eu/eli/reg_del/2025/301/oj
          checked: '2026-12-29'
        - title: Intermediate report
          id: intermediate
          whom: Your competent authority
          what: The functions, systems and clients affected, the attacker’s methods, any indicators of compromise and the steps to recover. It is due even if nothing has changed.
          limits:
            - amount: 72
              unit: hours
              from: initial
          note: Send an update once normal activity is restored. The final report runs from the latest one.
          source: Regulation 2025/301, Article 5(1)(b)
          link: https://eur-lex.europa.eu/eli/reg_del/2025/301/oj
          checked: '2026-12-29'
        - title: Final report
          id: final
          whom: Your competent authority
          what: The root causes, how and when it was resolved, and the costs and losses.
          limits:
            - amount: 1
              unit: months
              from: intermediate
          note: If you sent more than one intermediate report, count from the latest.
          source: Regulation 2025/301, Article 5(1)(c)
          link: https://eur-lex.europa.eu/eli/reg_del/2025/301/oj
          checked: '2026-12-29'
        - title: Notice to clients
          id: clients
          whom: Your clients
          what: What happened, and what you have done to limit the harm.
          condition: The incident is major, and affects their financial interests.
          source: Regulation 2022/2554, Article 19(3)
          link: https://eur-lex.europa.eu/eli/reg/2022/2554/oj
          checked: '2026-12-29'
        - title: Warning of a delay
          id: delay
          whom: Your competent authority
          what: That the report will be late, and why.
          condition: You cannot send one of the three reports in time.
          when: Without undue delay, before you miss a deadline
          source: Regulation 2025/301, Article 5(3)
          link: https://eur-lex.europa.eu/eli/reg_del/2025/301/oj
          checked: '2026-12-29'
      note: A deadline on a weekend or bank holiday may move to noon on the next working day. That does not apply to the first two reports of banks, central counterparties, trading venues, NIS2 entities or firms told otherwise by their authority. The dates here are never extended.
      basis: A model read copies of Article 19(1) to (5) of Regulation 2022/2554 and Articles 1 to 5 of Regulation 2025/301.
    - name: Cyber Resilience Act
      id: cra
      covers: Makers of software and connected products, EU
      group: 'EU: finance and products'
      question:
        label: What has happened to your product?
        answers:
          - label: An actively exploited vulnerability
            id: vulnerability
          - label: A severe incident
            id: incident
      events:
        - name: a fix or mitigation becoming available
          id: fix
          field: When a fix or mitigation became available
          assumed: This assumes that a fix was available the moment you became aware. The clock starts only once there is a fix or mitigation.
      zones:
        - Europe/Brussels
        - Europe/Athens
        - Europe/Bucharest
        - Europe/Dublin
        - Europe/Helsinki
        - Europe/Lisbon
        - Asia/Nicosia
        - Europe/Riga
        - Europe/Sofia
        - Europe/Tallinn
        - Europe/Vilnius
      rules:
        - title: Early warning
          id: warning
          whom: Your coordinating CSIRT and ENISA, through the single reporting platform
          what: The member states where the product is available and, for an incident, whether you suspect an unlawful or malicious act.
          condition: You are the manufacturer, and a vulnerability in the product is being exploited or a severe incident affects its security.
          limits:
            - amount: 24
              unit: hours
              from: awareness
          source: Regulation 2024/2847, Article 14(2)(a) and (4)(a)
          link: https://eur-lex.europa.eu/eli/reg/2024/2847/oj
          checked: '2026-12-29'
        - title: Follow-up notification
          id: notification
          whom: Your coordinating CSIRT and ENISA, through the single reporting platform
          what: The product and the exploit, or a first assessment of the incident. Add what you have done, what users can do and how sensitive the report is.
          limits:
            - amount: 72
              unit: hours
              from: awareness
          source: Regulation 2024/2847, Article 14(2)(b) and (4)(b)
          link: https://eur-lex.europa.eu/eli/reg/2024/2847/oj
          checked: '2026-12-29'
        - title: Final report on the vulnerability
          id: final-vulnerability
          whom: Your coordinating CSIRT and ENISA, through the single reporting platform
          what: Its severity and impact, what you know of the attacker, and the fix.
          onlyFor:
            - vulnerability
          limits:
            - amount: 14
              unit: days
              from: fix
          source: Regulation 2024/2847, Article 14(2)(c)
          link: https://eur-lex.europa.eu/eli/reg/2024/2847/oj
          checked: '2026-12-29'
        - title: Final report on the incident
          id: final-incident
          whom: Your coordinating CSIRT and ENISA, through the single reporting platform
          what: Its severity and impact, the likely root cause and the mitigation.
          onlyFor:
            - incident
          limits:
            - amount: 1
              unit: months
              from: notification
          source: Regulation 2024/2847, Article 14(4)(c)
          link: https://eur-lex.europa.eu/eli/reg/2024/2847/oj
          checked: '2026-12-29'
        - title: Notice to users
          id: users
          whom: Affected users and, where appropriate, all users
          what: The vulnerability or incident, and how they can limit the harm.
          when: In good time
          source: Regulation 2024/2847, Article 14(8)
          link: https://eur-lex.europa.eu/eli/reg/2024/2847/oj
          checked: '2026-12-29'
      basis: A model read a copy of Article 14(1) to (8), which has applied since 11 September 2026.
    - name: Saudi PDPL
      id: pdpl
      covers: Personal data, Saudi Arabia
      group: 'Gulf: data and finance'
      rules:
        - title: Report to SDAIA
          id: authority
          whom: The Saudi Data and AI Authority (SDAIA)
          what: What happened, when and how, when you learnt of it, the data and number of people, the risks, what you are doing, whether people have been told and whom to contact.
          condition: You are the controller, and the breach may harm the data or the people concerned, or conflict with their rights or interests.
          limits:
            - amount: 72
              unit: hours
              from: awareness
          note: Report on the National Data Governance Platform, which needs registration. Send missing details as soon as possible, with the reasons for the delay.
          source: PDPL Implementing Regulations, Article 24(1)
          link: https://sdaia.gov.sa/en/SDAIA/about/Documents/ImplementingRegulation.pdf
          checked: '2026-12-29'
        - title: Notice to the people affected
          id: people
          whom: Each person whose data is affected
          what: In plain language, what happened, the risks, what you are doing, how they can protect themselves and whom to contact.
          condition: You are the controller, and the breach may harm their data, or conflict with their rights or interests.
          source: PDPL Implementing Regulations, Article 24(5)
          link: https://sdaia.gov.sa/en/SDAIA/about/Documents/ImplementingRegulation.pdf
          checked: '2026-12-29'
      note: A processor’s contract must bind it to tell the controller without undue delay. Any duty to report to the National Cybersecurity Authority is separate.
      basis: A model read copies of Article 24 in Arabic and English, and of Article 17 and part of SDAIA’s breach guide in English. The Arabic text governs.
    - name: SAMA
      id: sama
      covers: Banks, insurers and finance companies, Saudi Arabia
      group: 'Gulf: data and finance'
      rules:
        - title: First notice
          id: notice
          whom: SAMA IT Risk Supervision
          what: That the incident has happened.
          condition: You class the incident as medium or high.
          when: Immediately
          source: SAMA Cyber Security Framework, 3.3.15(5)
          link: https://rulebook.sama.gov.sa/en/entiresection/3837
          checked: '2026-12-29'
        - title: Request for no objection
          id: media
          whom: SAMA IT Risk Supervision
          what: That you plan to speak about the incident. Wait for its “no objection”.
          when: Before you speak to the media
          source: SAMA Cyber Security Framework, 3.3.15(6)
          link: https://rulebook.sama.gov.sa/en/entiresection/3837
          checked: '2026-12-29'
        - title: Formal incident report
          id: report
          whom: SAMA IT Risk Supervision
          what: Its class, when it happened and was found, the assets involved, technical details, root cause, corrective action, impact and estimated costs.
          condition: You class the incident as medium or high.
          when: After operations resume
          source: SAMA Cyber Security Framework, 3.3.15(7)
          link: https://rulebook.sama.gov.sa/en/entiresection/3837
          checked: '2026-12-29'
      basis: A model read two copies of items 5 to 7 of 3.3.15, which agree. Confirm who now supervises insurers.
    - name: ADGM
      id: adgm
      covers: Personal data, Abu Dhabi Global Market
      group: 'Gulf: data and finance'
      rules:
        - title: Notice to the Commissioner
          id: commissioner
          whom: The ADGM Office of Data Protection
          what: The details of the breach, on the form in ADGM’s online registry. A late report must give the reasons for the delay.
          condition: You are the controller, unless a risk to people is unlikely.
          limits:
            - amount: 72
              unit: hours
              from: awareness
          source: Data Protection Regulations 2021, Article 32(1)
          link: https://www.adgm.com/operating-in-adgm/office-of-data-protection/data-breach-notifications
          checked: '2026-12-29'
      note: Ask counsel about telling the people affected (Article 33) and about a processor’s duties, which are not covered here.
      basis: A model read ADGM’s guidance, Article 32(1) as its breach assessment quotes it, and the Regulations’ table of contents, but not the rest of Articles 32 and 33.
    - name: DIFC
      id: difc
      covers: Personal data, Dubai International Financial Centre
      group: 'Gulf: data and finance'
      rules:
        - title: Notice to the Commissioner
          id: commissioner
          whom: The DIFC Commissioner of Data Protection
          what: What happened, the kinds and rough numbers of people and records, the likely consequences, what you are doing and whom to contact.
          condition: You are the controller, and the breach compromises anyone’s confidentiality, security or privacy.
          when: As soon as practicable
          note: You may report in phases.
          source: Data Protection Law 2020, Article 41(1)
          link: https://www.difc.com/business/laws-and-regulations/legal-database/difc-laws/data-protection-law-difc-law-no-5-2020
          checked: '2026-12-29'
        - title: Notice to the people affected
          id: people
          whom: Each person whose data is affected
          what: In plain language, what happened, the likely consequences, what you are doing, how they can protect themselves and whom to contact.
          condition: You are the controller, and a high risk to them is likely.
          when: As soon as practicable
          note: Tell them promptly if the risk of damage is immediate. If the effort would be disproportionate, make a public announcement instead.
          source: Data Protection Law 2020, Article 42
          link: https://www.difc.com/business/laws-and-regulations/legal-database/difc-laws/data-protection-law-difc-law-no-5-2020
          checked: '2026-12-29'
        - title: Notice to the controller
          id: controller
          whom: Each controller whose data you process
          what: That there has been a breach, with the facts that they need for their own report.
          condition: You are a processor. Your contract may set a fixed limit.
          source: Data Protection Law 2020, Article 41(2)
          link: https://www.difc.com/business/laws-and-regulations/legal-database/difc-laws/data-protection-law-difc-law-no-5-2020
          checked: '2026-12-29'
      basis: A model read copies of Articles 41 and 42, as consolidated in July 2025, and of regulations 8.1 to 8.3 of the Data Protection Regulations of 2023.
    - name: HIPAA
      id: hipaa
      covers: Health information, United States
      group: 'US: health and markets'
      question:
        label: How many people are affected?
        answers:
          - label: Not yet known (show every duty)
            id: unknown
          - label: Fewer than 500 people
            id: few
          - label: 500 or more, but no more than 500 in any one state
            id: many
          - label: More than 500 residents of one state
            id: state
          - label: Any number, as a business associate
            id: associate
      zones:
        - America/New_York
        - America/Chicago
        - America/Denver
        - America/Phoenix
        - America/Los_Angeles
        - America/Anchorage
        - Pacific/Honolulu
        - America/Puerto_Rico
        - Pacific/Guam
      rules:
        - title: Notice to individuals
          id: individuals
          whom: Each person whose health information is affected
          what: In plain language, what happened, the dates of the breach and its discovery, the kinds of information, how they can protect themselves, what you are doing and how to reach you.
          condition: You are a covered entity, and the information was unsecured.
          onlyFor:
            - unknown
            - few
            - many
            - state
          limits:
            - amount: 60
              unit: days
              from: awareness
          source: 45 CFR 164.404
          link: https://www.ecfr.gov/current/title-45/subtitle-A/subchapter-C/part-164/subpart-D/section-164.404
          checked: '2026-12-29'
        - title: Notice to HHS
          id: hhs
          whom: The US Department of Health and Human Services
          what: The details of the breach, in the manner set out on the HHS website.
          condition: You are a covered entity, and the information was unsecured.
          onlyFor:
            - unknown
            - few
            - many
            - state
          limits:
            - amount: 60
              unit: days
              from: year-end
              onlyFor:
                - few
            - amount: 60
              unit: days
              from: awareness
          note: For 500 or more people, tell HHS at the same time as the individuals, even if that is before this date.
          source: 45 CFR 164.408
          link: https://www.ecfr.gov/current/title-45/subtitle-A/subchapter-C/part-164/subpart-D/section-164.408
          checked: '2026-12-29'
        - title: Notice to the media
          id: media
          whom: Prominent media outlets in the state
          what: The same facts as the notice to individuals.
          condition: You are a covered entity, the information was unsecured, and more than 500 residents of one state or jurisdiction are affected.
          onlyFor:
            - unknown
            - state
          limits:
            - amount: 60
              unit: days
              from: awareness
          source: 45 CFR 164.406
          link: https://www.ecfr.gov/current/title-45/subtitle-A/subchapter-C/part-164/subpart-D/section-164.406
          checked: '2026-12-29'
        - title: Notice to the covered entity
          id: entity
          whom: The covered entity whose information you hold
          what: Who is affected, as far as you can tell, and the facts that it needs for its own notices.
          condition: You are a business associate, and the information was unsecured. Your contract may set a shorter limit.
          onlyFor:
            - unknown
            - associate
          limits:
            - amount: 60
              unit: days
              from: awareness
          source: 45 CFR 164.410
          link: https://www.ecfr.gov/current/title-45/subtitle-A/subchapter-C/part-164/subpart-D/section-164.410
          checked: '2026-12-29'
      note: HIPAA counts calendar days from discovery, which includes the day on which you should reasonably have known. State laws can be stricter.
      basis: A model read copies of sections 164.404(c), 164.406, 164.408 and 164.410, and quotations of 164.404(a) and (b). It did not read the definition of a breach in 164.402, or the delay for law enforcement in 164.412.
    - name: SEC Form 8-K
      id: sec
      covers: Listed companies, United States
      group: 'US: health and markets'
      events:
        - name: deciding that the incident is material
          id: material
          field: When you decided that it is material
          assumed: This assumes that you decided that it is material the moment you became aware of it, which gives the earliest deadline.
      rules:
        - title: Item 1.05 filing
          id: filing
          whom: The Securities and Exchange Commission, in a public filing
          what: The incident’s nature, scope and timing, and its actual or likely material impact on the company.
          condition: You file Form 8-K, and decide that the incident is material. You must decide without unreasonable delay.
          limits:
            - amount: 4
              unit: business-days
              from: material
          zone: America/New_York
          cutOff: '17:30'
          businessDays:
            holidays: us-federal
          note: Federal holidays are not business days. A filing begun after the cut-off counts as the next business day’s.
          source: Form 8-K, Item 1.05 and General Instruction B.1
          link: https://www.sec.gov/files/form8-k.pdf
          checked: '2026-12-29'
      basis: A model read the start of the SEC’s compliance guide and a copy of 17 CFR 232.13(a), which sets the cut-off. It read Item 1.05(a), its Instruction 1, General Instruction B.1 and the holidays in 5 U.S.C. 6103 only as third parties quote them.
    - name: Swiss ISA
      id: swiss-isa
      covers: Critical infrastructure, Switzerland
      group: Switzerland and South Africa
      rules:
        - title: Cyberattack report
          id: report
          whom: The Swiss National Cyber Security Centre
          what: Who you are, the kind of attack, when and how it happened, when you found it, the attacker, its effects, and what you have done and plan to do.
          condition: Article 74b covers you, and the attack threatens your operation, has altered or leaked information, went unnoticed for over 90 days, or involves blackmail, threats or coercion.
          limits:
            - amount: 24
              unit: hours
              from: awareness
          source: Information Security Act, Articles 74d and 74e; Cybersecurity Ordinance, Articles 14 and 15
          link: https://www.fedlex.admin.ch/eli/cc/2022/232/de
          checked: '2026-12-29'
        - title: Completed report
          id: completed
          whom: The Swiss National Cyber Security Centre
          what: Whatever the first report lacked, as soon as you know it.
          limits:
            - amount: 14
              unit: days
              from: report
          zone: Europe/Zurich
          source: Cybersecurity Ordinance, Article 16
          link: https://www.fedlex.admin.ch/eli/cc/2025/169/de
          checked: '2026-12-29'
      basis: A model read German copies of Articles 74a to 74e of the Act and Articles 14 to 16 of the ordinance. The ordinance does not say when the 14 days start, so they run from the first report, as the Swiss NCSC’s guidance says.
    - name: POPIA
      id: popia
      covers: Personal data, South Africa
      group: Switzerland and South Africa
      rules:
        - title: Notice of a security compromise
          id: compromise
          whom: The Information Regulator, on its portal, and each person affected who can be identified
          what: The possible consequences, what you are doing, how people can protect themselves and, if known, who had access.
          condition: You are the responsible party, and have reasonable grounds to believe that personal information was accessed or taken without authority.
          when: As soon as reasonably possible
          source: POPIA, section 22
          link: https://inforegulator.org.za/knowledge-base/section-22-notification-of-security-compromises/
          checked: '2026-12-29'
        - title: Notice to the responsible party
          id: responsible
          whom: The party for whom you process the information
          what: That it may have been accessed or taken without authority.
          condition: You process it for another party, and have reasonable grounds to believe that it is compromised.
          when: Immediately
          source: POPIA, section 21(2)
          link: https://source.acts.co.za/protection-of-personal-information-act-2013/21__security_measures_regardin.php
          checked: '2026-12-29'
      basis: A model read a copy of sections 21, 22(1) and 22(2) as gazetted. What the notice must say, and the portal, rest on third parties’ accounts.
