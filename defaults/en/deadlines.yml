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
