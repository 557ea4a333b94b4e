heading: Request a Consultation
promise: Tell us what you need. A consultant will reply.
requiredNote: Fields marked * are required.
fields:
  firstName:
    label: First Name
    invalid: First name must be at least 2 characters
  lastName:
    label: Last Name
    invalid: Last name must be at least 2 characters
  email:
    label: Email
    invalid: Please enter a valid email address
  phone:
    label: Phone
  company:
    label: Company
    invalid: Company name is required
  service:
    label: Service Needed
    placeholder: Select a service
    invalid: Please choose a service from the list
  message:
    label: Message
    invalid: Message must be at least 10 characters
tooLong: Please use at most {limit} characters
honeypot: Leave this box empty
submit: Send Message
sending: Sending...
smallPrint: We use these details only to answer you.
newTab: (opens in a new tab)
sent:
  title: Message sent successfully!
  description: We'll get back to you.
failed:
  title: Failed to send message
  description: Please try again or contact us directly.
kept: We have kept your message, and will pass it on as soon as we can. Sending again replaces it.
newBrief:
  question: Use your new brief?
  text: Your message holds an earlier brief, which you have edited. If you use the new one, every line that you added or changed is kept below it.
  replace: Use the New Brief
  keep: Keep the Earlier One
  added: 'My notes on an earlier brief:'
problems: Please correct the following
reference: Your reference
mailInstead: Send it from your mail program
tryAgain: You can send another enquiry {when}.
mailCut: Only the start of your message fits in that email. Copy the rest into it.
copyAll: Copy the whole message
copied: Copied
mailSubject: Enquiry for ${company}
dismiss: Dismiss
needsScripts: This form needs JavaScript. You can also write to us at
backHome:
  label: Back to Home
  link: /
anyField:
  empty: Please fill in “{label}”
  notChosen: Please choose an option for “{label}”
  notTicked: Please tick this box to continue
  choose: Select one
otherForms:
  submit: Send
  smallPrint: We use these details only for what this form says.
  sent:
    title: Thank you
    description: We have received your details.
  byEmail: We email you a link to it.
  noEmail: We could not email you just now, so here is the link.
  download: Download the file
  closed: This form has closed.
