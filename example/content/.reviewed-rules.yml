# The default rules as they were when you changed or approved them. Do not edit.
dora:
  name: DORA
  id: dora
  covers: Financial entities, EU
  group: "EU: finance and products"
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
      checked: 2026-12-29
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
      checked: 2026-12-29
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
      checked: 2026-12-29
    - title: Notice to clients
      id: clients
      whom: Your clients
      what: What happened, and what you have done to limit the harm.
      condition: The incident is major, and affects their financial interests.
      source: Regulation 2022/2554, Article 19(3)
      link: https://eur-lex.europa.eu/eli/reg/2022/2554/oj
      checked: 2026-12-29
    - title: Warning of a delay
      id: delay
      whom: Your competent authority
      what: That the report will be late, and why.
      condition: You cannot send one of the three reports in time.
      when: Without undue delay, before you miss a deadline
      source: Regulation 2025/301, Article 5(3)
      link: https://eur-lex.europa.eu/eli/reg_del/2025/301/oj
      checked: 2026-12-29
  note: A deadline on a weekend or bank holiday may move to noon on the next working day. That does not apply to the first two reports of banks, central counterparties, trading venues, NIS2 entities or firms told otherwise by their authority. The dates here are never extended.
  basis: A model read copies of Article 19(1) to (5) of Regulation 2022/2554 and Articles 1 to 5 of Regulation 2025/301.
uk-gdpr:
  name: UK GDPR
  id: uk-gdpr
  covers: Personal data, United Kingdom
  group: "UK: data and services"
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
      checked: 2026-12-29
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
      checked: 2026-12-29
    - title: Notice to the controller
      id: controller
      whom: Each controller whose data you process
      what: That there has been a breach, with the facts that they need for their own report.
      condition: You are a processor. Your contract may set a fixed limit.
      onlyFor:
        - processor
      source: UK GDPR, Article 33(2)
      link: https://www.legislation.gov.uk/eur/2016/679/article/33
      checked: 2026-12-29
  basis: A model read copies of the EU text of Articles 33 and 34 and of the UK’s changes to them in SI 2019/419, but no consolidated UK text. The ICO is reported to have become the Information Commission in September 2026.
