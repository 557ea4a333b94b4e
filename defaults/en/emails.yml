labels:
  reference: Reference
  name: Name
  email: Email
  phone: Phone
  company: Company
  service: Service
  message: Message
  noPhone: Not provided
  noService: Not specified
  ticked: 'Yes'
  notTicked: 'No'
notification:
  senderName: ${company} contact form
  subject: New contact form submission from {name}
  formSubject: '{form}: {name}'
  heading: New enquiry
  note: Reply to this email to reach them.
  language: Language
  formName: Form
  page: Page
  source: Came from
  landingPage: Landing page
  referrer: Referrer
  suspectTag: '[Suspected spam]'
  suspectNote: The sender filled in a field that people cannot see, so this is probably a robot. No confirmation was sent.
  corrects: This corrects enquiry {reference}. If that one reached you, use this one instead.
  digestSubject: 'Enquiries in this digest: {count}'
  digestNote: These enquiries could not be sent to you one by one, usually because robots were flooding the form. Some may be from people, so please look through them. To answer one, write to the address in it.
confirmation:
  subject: Thank you for contacting ${company}
  heading: Thank you, {name}.
  thanks: Thank you for contacting ${company}. Your message is with our consultants, and one of them will reply.
  copyHeading: What you sent us
  emergency: If you are dealing with a live incident, do not wait for our reply. Call the hotline.
  signature: ${company}, ${headquarters}
  footnote: This address was entered in the contact form at ${domain}. If that was not you, ignore this email and do not follow any link in the message above.
otherForms:
  subject: '${company}: {form}'
  nameless: Thank you.
  thanks: We have received your details. Reply to this email if you have a question.
  download: Download the file
  footnote: This address was entered in a form at ${domain}. If that was not you, you can ignore this email.
