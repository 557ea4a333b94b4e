title: Events
description: Our webinars, briefings and talks, with the dates of those to come and a record of those past.
tool:
  heading: Coming up
  draft: Draft
  none: Nothing is planned at the moment. New dates appear here first.
  past: Past events
  date: Date
  time: Time
  place: Where
  online: Online
  register: Register
  calendar: Add to your calendar
  ended: This event has ended.
  others: See what is coming up
